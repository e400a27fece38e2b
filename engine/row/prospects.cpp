#include "row/prospects.h"

#include <algorithm>

namespace flipfive::row {

MoveBonuses weigh_prospects(const Board& board, int most) {
  const Variant& variant = board.variant();
  std::array<uint64_t, kSquares> weights{};
  const auto add_window = [&](Square first, int step, uint64_t weight) {
    for (int i = 0; i < variant.length; ++i) {
      if (board.grid()[first + i * step] != Cell::kEmpty) weight *= 2;
    }
    for (int i = 0; i < variant.length; ++i) weights[first + i * step] += weight;
  };
  for (Point point = 0; point < variant.size(); ++point) {
    const Square first = square_of(point, variant.width);
    for (const int step : kSteps) {
      for (const Side side : {Side::kBlack, Side::kWhite}) {
        // One stone spoils a long line, so there is time to build before blocking.
        const uint64_t weight = side == board.turn() ? 4 : 1;
        if (has_room(board.grid(), variant, side, first, step)) add_window(first, step, weight);
      }
    }
  }
  uint64_t heaviest = 1;
  for (const Square square : board.empties()) heaviest = std::max(heaviest, weights[square]);
  MoveBonuses bonuses{};
  for (const Square square : board.empties()) {
    bonuses[square] = static_cast<int16_t>(weights[square] * most / heaviest);
  }
  return bonuses;
}

}  // namespace flipfive::row
