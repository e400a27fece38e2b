// A game in progress, whatever its rules. Forced passes are automatic, so until the game is over
// the side to move always has a legal move.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/position.h"
#include "core/variant.h"

namespace flipfive {

enum class Refusal : uint8_t { kNone, kOffBoard, kOccupied, kNoFlips, kForbidden, kGameOver };

/// The name in the public interface, such as `no-flips`.
const char* refusal_name(Refusal refusal);
/// The end of a sentence about a point, such as `flips no disc`.
const char* refusal_text(Refusal refusal);

struct Move {
  Point point = kNoPoint;
  Side side = Side::kBlack;
  bool operator==(const Move&) const = default;
};

struct Outcome {
  std::optional<Side> winner;  // none in a draw
  std::vector<Point> line;     // every winning stone in ascending order; empty in Othello
  bool operator==(const Outcome&) const = default;
};

class Game {
 public:
  virtual ~Game() = default;
  virtual std::unique_ptr<Game> clone() const = 0;

  const Variant& variant() const { return variant_; }
  const Position& start() const { return start_; }
  const Position& position() const { return position_; }
  Side turn() const { return position_.turn; }
  std::span<const Move> moves() const { return moves_; }
  const std::optional<Outcome>& outcome() const { return outcome_; }
  /// Whether the side to move has the turn because the other had to pass.
  bool passed() const;

  Refusal check(Point point) const;
  /// A refused move changes nothing.
  Refusal play(Point point);
  /// False when there is no move to take back.
  bool undo();
  std::vector<Point> legal_moves() const;

  /// The discs that a legal move would turn.
  virtual std::vector<Point> flips(Point /*point*/) const { return {}; }
  /// Whether the game can only end drawn, because neither side has room for a line.
  virtual bool is_dead() const { return false; }

 protected:
  Game(const Variant& variant, const Position& start)
      : variant_(variant), start_(start), position_(start) {}
  Game(const Game&) = default;

  /// The rules' own objection to the side to move playing an empty point.
  virtual Refusal check_empty(Point point) const = 0;
  /// Makes a legal move, then sets the turn and, if it ends the game, the outcome.
  virtual void apply(Move move) = 0;
  /// Restores the cells from before `move`, which was the last.
  virtual void retract(Move move) = 0;

  void set_cell(Point point, Cell cell) { position_.cells[point] = cell; }
  void set_turn(Side side) { position_.turn = side; }
  void finish(Outcome outcome) { outcome_ = std::move(outcome); }

 private:
  Variant variant_;
  Position start_;
  Position position_;
  std::vector<Move> moves_;
  std::optional<Outcome> outcome_;
};

}  // namespace flipfive
