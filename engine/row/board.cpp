#include "row/board.h"

#include <algorithm>
#include <cassert>

#include "core/random.h"
#include "row/simd.h"

namespace flipfive::row {

namespace {

// A square's place in the ring of its line: its row, or in a row its column.
constexpr int place_in_ring(int direction, Square square) {
  const auto bits = static_cast<unsigned>(square);
  return static_cast<int>((direction == 0 ? bits : bits / kStride) % kStride);
}

Threat combine(size_t key, bool restricted) {
  std::array<int, 8> counts{};
  for (int line = 0; line < 4; ++line) ++counts[key >> (3 * line) & 7];
  const auto count = [&](LineThreat threat) { return counts[static_cast<int>(threat)]; };
  const int fours = count(LineThreat::kFour) + count(LineThreat::kOpenFour);
  const int threes = count(LineThreat::kOpenThree);
  const int twos = count(LineThreat::kThree) + count(LineThreat::kOpenTwo);

  if (count(LineThreat::kFive) > 0) return Threat::kFive;
  if (restricted && (count(LineThreat::kFoul) > 0 || fours > 1)) return Threat::kFoul;
  if (restricted && fours > 0 && threes > 1) return Threat::kFourThree;  // it may be forbidden
  if (count(LineThreat::kOpenFour) > 0 || fours > 1) return Threat::kOpenFour;
  if (fours > 0 && threes > 0) return Threat::kFourThree;
  if (fours > 0) return twos > 0 ? Threat::kFourTwo : Threat::kFour;
  if (threes > 0) return threes > 1 ? Threat::kDoubleThree : Threat::kOpenThree;
  return twos > 0 ? Threat::kTwo : Threat::kNone;
}

}  // namespace

Board::Board() : log_(kLogSize) {
  Random random(1);
  for (auto& keys : keys_) std::ranges::generate(keys, [&] { return random.next(); });
}

inline Board::Tallies Board::tally_of(const Spot& spot) {
  static constexpr auto kUnits = [] {
    std::array<uint64_t, static_cast<int>(Threat::kFive) + 1> units{};
    for (size_t i = static_cast<int>(Threat::kDoubleThree); i < units.size(); ++i) {
      units[i] = 1ULL << tally_shift(static_cast<Threat>(i));
    }
    return units;
  }();
  return Tallies{kUnits[static_cast<int>(spot.threats[0])],
                 kUnits[static_cast<int>(spot.threats[1])]};
}

inline Ring& Board::ring(int direction, Square square) {
  const unsigned row = static_cast<unsigned>(square) / kStride;
  const unsigned col = static_cast<unsigned>(square) % kStride;
  const std::array<unsigned, 4> lines = {row, col, row - col + kStride, row + col};
  return rings_[direction][lines[direction]];
}

// Puts a stone on an empty square, or takes it off again.
inline void Board::toggle(Square square, Side side) {
  const auto change = static_cast<Ring>(Cell::kEmpty) ^ static_cast<Ring>(stone_of(side));
  grid_[square] = static_cast<Cell>(static_cast<Ring>(grid_[square]) ^ change);
#pragma GCC unroll 4
  for (int direction = 0; direction < 4; ++direction) {
    ring(direction, square) ^= change << (2 * place_in_ring(direction, square));
  }
  empties_.flip(square);
  stones_.flip(square);
}

inline void Board::reshape(Spot& spot, int direction, uint32_t shapes) const {
  constexpr uint32_t kBothThreats = 0x00070007;
  const uint32_t changed = (spot.shapes[direction] ^ shapes) >> kThreatShift & kBothThreats;
  const uint32_t line_threats = spot.line_threats ^= changed << (3 * direction);
  spot.shapes[direction] = shapes;
  spot.direction = direction;
  spot.threats = {combined_[0][line_threats & 0xFFFF], combined_[1][line_threats >> 16]};
}

inline void Board::show(const Spot& spot) {
  threats_[0][spot.square] = spot.threats[0];
  threats_[1][spot.square] = spot.threats[1];
}

void Board::set(const Variant& variant, const Position& position, std::span<const Move> history) {
  if (variant.rule != variant_.rule) {
    for (const Side side : {Side::kBlack, Side::kWhite}) {
      auto& table = combined_[index(side)];
      for (size_t key = 0; key < table.size(); ++key) {
        table[key] = combine(key, is_restricted(variant, side));
      }
    }
  }
  variant_ = variant;
  shapes_.set_variant(variant);
  turn_ = position.turn;
  ply_ = 0;
  first_empty_count_ = position.count(Cell::kEmpty);
  grid_ = make_grid(variant, position);
  empties_ = stones_ = {};
  threats_ = {};
  for (auto& rings : rings_) rings.fill(~Ring{0});

  // Every move changes the turn, so the hash tells it by the parity of the stones.
  const int parity = (first_empty_count_ + index(turn_)) % 2;
  const int name = static_cast<int>(variant.rule) << 24 | variant.width << 16 |
                   variant.height << 8 | variant.length;
  Frame root{.hash = Random(2 * name + parity).next(), .serial = ++serial_, .log_end = kSquares};
  for (Point point = 0; point < variant.size(); ++point) {
    const Square square = square_of(point, variant.width);
    const Cell cell = grid_[square];
    for (int direction = 0; direction < 4; ++direction) {
      ring(direction, square) ^= (static_cast<Ring>(kWall) ^ static_cast<Ring>(cell))
                                 << (2 * place_in_ring(direction, square));
    }
    (cell == Cell::kEmpty ? empties_ : stones_).flip(square);
    if (cell != Cell::kEmpty) root.hash ^= keys_[static_cast<int>(cell)][square];
  }
  for (const Square square : empties_) {
    Spot& spot = log_[square] = {.square = static_cast<uint16_t>(square)};
    for (int direction = 0; direction < 4; ++direction) {
      const int start = place_in_ring(direction, square) - shapes_.reach();
      reshape(spot, direction, shapes_.at(std::rotr(ring(direction, square), 2 * start)));
    }
    show(spot);
    versions_[square] = square;
    for (int side = 0; side < 2; ++side) root.tallies[side] += tally_of(spot)[side];
  }
  frames_[1] = root;
  for (size_t age = 0; age < 2; ++age) {
    frames_[1 - age].move = age < history.size()
                                ? square_of(history[history.size() - 1 - age].point, variant.width)
                                : kNoSquare;
  }
}

void Board::play(Square square) {
  assert(grid_[square] == Cell::kEmpty && ply_ < kMaxPly);
  const Frame& before = frame(ply_);
  Spot* const log = log_.data();
  Tallies tallies = std::bit_cast<Tallies>(before.tallies) - tally_of(log[versions_[square]]);
  int log_end = before.log_end;
  threats_[0][square] = threats_[1][square] = Threat::kNone;
  toggle(square, turn_);

  const int reach = shapes_.reach();
#pragma GCC unroll 4
  for (int direction = 0; direction < 4; ++direction) {
    // Counted from the first point of the board, the places of a line do not wrap.
    const Ring line = std::rotr(ring(direction, square), 2 * kMargin);
    const int place = (place_in_ring(direction, square) - kMargin) & (kStride - 1);
    const int first = std::max(place - reach, 0);
    const int last = std::min(place + reach, kMaxSide - 1);
    const Ring set_back = std::rotl(line, 2 * reach);
    const Square origin = square - place * kSteps[direction];
    Ring open = cells_of(line, Cell::kEmpty) & ((4ULL << 2 * last) - (1ULL << 2 * first));
    for (; open != 0; open &= open - 1) {
      const int bit = std::countr_zero(open);
      const uint32_t shapes = shapes_.at(std::rotr(set_back, bit));
      const Square neighbour = origin + (bit >> 1) * kSteps[direction];
      const int previous = versions_[neighbour];
      const Spot& old = log[previous];
      const bool changed = old.shapes[direction] != shapes;
      tallies -= tally_of(old);
      Spot& spot = log[log_end] = old;
      spot.previous = previous;
      reshape(spot, direction, shapes);
      tallies += tally_of(spot);
      show(spot);
      versions_[neighbour] = changed ? log_end : previous;
      log_end += static_cast<int>(changed);
    }
  }
  frames_[ply_ + 2] = {hash_after(square), ++serial_, {tallies[0], tallies[1]}, square, log_end};
  ++ply_;
  turn_ = opponent(turn_);
}

void Board::undo() {
  const Frame& undone = frame(ply_);
  --ply_;
  turn_ = opponent(turn_);
  const Spot* const log = log_.data();
  for (const Spot& spot : std::span(log + frame(ply_).log_end, log + undone.log_end)) {
    versions_[spot.square] = spot.previous;
    show(log[spot.previous]);
  }
  show(log[versions_[undone.move]]);
  toggle(undone.move, turn_);
}

SquareSet Board::at_least(Side side, Threat threat) const {
  SquareSet found;
  const auto floor = static_cast<int8_t>(static_cast<int>(threat) - 1);
  const Threat* rows = &threats_[index(side)][square_at(0, 0)];
  for (int word = 0; 2 * word < variant_.height; ++word, rows += 2 * kStride) {
    uint64_t bits = bytes_above(rows, floor) | bytes_above(rows + kStride, floor) << kStride;
    if (variant_.width > 16) {
      bits |= (bytes_above(rows + 16, floor) | bytes_above(rows + kStride + 16, floor) << kStride)
              << 16;
    }
    found.words[word] = bits << kMargin;
  }
  return found;
}

SquareSet Board::near_stones() const {
  // A bit that spreads past the end of a row lands in the margin.
  std::array<uint64_t, SquareSet::kWords + 2> wide{};
  for (int i = 0; i < SquareSet::kWords; ++i) {
    const uint64_t bits = stones_.words[i];
    wide[i + 1] = bits | bits << 1 | bits << 2 | bits >> 1 | bits >> 2;
  }
  SquareSet near;
  for (int i = 0; i < SquareSet::kWords; ++i) {
    near.words[i] = wide[i] | wide[i] >> kStride | wide[i + 1] | std::rotl(wide[i + 1], kStride) |
                    wide[i + 2] | wide[i + 2] << kStride;
  }
  return near &= empties_;
}

}  // namespace flipfive::row
