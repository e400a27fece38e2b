// The search's board. For every empty point it keeps the shapes of its four lines and the threat
// that each side would make there. A move appends the points it changes to a log, so taking it
// back is cheap and the network can catch up from the log only when it is asked for a value.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/game.h"
#include "row/grid.h"
#include "row/renju.h"
#include "row/shapes.h"
#include "row/square_set.h"

namespace flipfive::row {

/// What a stone would make in all four lines together.
enum class Threat : uint8_t {
  kNone,
  kTwo,   // an open two or a closed three
  kFoul,  // Renju's Black only: an overline or a double four
  kOpenThree,
  kDoubleThree,
  kFour,
  kFourTwo,
  kFourThree,
  kOpenFour,  // or a double four; never forbidden
  kFive,
};

/// The most moves that can be on the board above the position it was set to.
constexpr int kMaxPly = 160;
/// Where the searches stop, which leaves room for a last run of fours.
constexpr int kDeepestPly = 120;

class Board {
 public:
  /// One state of one empty point. The first kSquares of the log are the position that was set.
  struct alignas(32) Spot {
    std::array<uint32_t, 4> shapes;  // for each direction, as the ShapeTable gives them
    uint32_t line_threats;           // three bits for each direction, White's in the high half
    uint16_t square;
    uint16_t previous;  // the state that this one replaced
    uint8_t direction;  // of the line that changed
    std::array<Threat, 2> threats;

    Shape shape(Side side, int line) const {
      return static_cast<Shape>(shapes[line] >> (16 * static_cast<int>(side)));
    }
  };
  static constexpr int kLogSize = kSquares + kMaxPly * 4 * kMaxSide;

  /// The board after a number of moves.
  struct Frame {
    uint64_t hash;
    uint64_t serial;                  // no two frames ever share one
    std::array<uint64_t, 2> tallies;  // for each side, how many points have each strong threat
    Square move;
    int log_end;
  };

  Board();

  void set(const Variant& variant, const Position& position, std::span<const Move> history = {});
  void play(Square square);
  void undo();

  const Variant& variant() const { return variant_; }
  const Grid& grid() const { return grid_; }
  Side turn() const { return turn_; }
  int ply() const { return ply_; }
  int empty_count() const { return first_empty_count_ - ply_; }
  const SquareSet& empties() const { return empties_; }
  uint64_t hash() const { return frame(ply_).hash; }
  uint64_t hash_after(Square square) const { return hash() ^ keys_[index(turn_)][square]; }
  /// The last move, or with `age` 1 the one before; kNoSquare if there was none.
  Square last_move(int age = 0) const { return frame(ply_ - age).move; }

  Threat threat(Side side, Square square) const { return threats_[index(side)][square]; }
  /// These two know the threats from kDoubleThree up.
  int count(Side side, Threat threat) const {
    return static_cast<int>(tally_from(side, threat) & ((1 << kTallyBits) - 1));
  }
  bool has_at_least(Side side, Threat threat) const { return tally_from(side, threat) != 0; }
  SquareSet at_least(Side side, Threat threat) const;
  /// The empty points within two steps of a stone.
  SquareSet near_stones() const;

  /// Whether the side to move may play an empty point.
  bool is_allowed(Square square) {
    if (!is_restricted(variant_, turn_)) return true;
    const Threat made = threat(turn_, square);
    const bool suspect =
        made == Threat::kFoul || made == Threat::kDoubleThree || made == Threat::kFourThree;
    return !suspect || !is_forbidden(grid_, square);
  }

  const Frame& frame(int ply) const { return frames_[ply + 1]; }
  const Spot& spot(int version) const { return log_[version]; }
  /// Where in the log a point's state is, or was when a stone covered it.
  int version(Square square) const { return versions_[square]; }

 private:
  static constexpr int kTallyBits = 10;
  static constexpr int index(Side side) { return static_cast<int>(side); }
  static constexpr int tally_shift(Threat threat) {
    return kTallyBits * (static_cast<int>(threat) - static_cast<int>(Threat::kDoubleThree));
  }
  using Tallies [[gnu::vector_size(16)]] = uint64_t;
  static Tallies tally_of(const Spot& spot);

  uint64_t tally_from(Side side, Threat threat) const {
    return frame(ply_).tallies[index(side)] >> tally_shift(threat);
  }
  Ring& ring(int direction, Square square);
  void toggle(Square square, Side side);
  void reshape(Spot& spot, int direction, uint32_t shapes) const;
  void show(const Spot& spot);

  Variant variant_;
  Side turn_ = Side::kBlack;
  int ply_ = 0;
  int first_empty_count_ = 0;
  uint64_t serial_ = 0;
  Grid grid_{};
  SquareSet empties_;
  SquareSet stones_;
  std::array<std::array<Ring, 2 * kStride>, 4> rings_{};
  std::array<std::array<Threat, kSquares>, 2> threats_{};
  std::array<uint16_t, kSquares> versions_{};
  std::array<Frame, kMaxPly + 2> frames_{};  // the first holds only the move before last
  std::array<std::array<Threat, 1 << 12>, 2> combined_{};  // by side and four LineThreats
  std::array<std::array<uint64_t, kSquares>, 2> keys_{};
  ShapeTable shapes_;
  std::vector<Spot> log_;
};

}  // namespace flipfive::row
