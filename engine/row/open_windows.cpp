#include "row/open_windows.h"

#include <algorithm>
#include <bit>

namespace flipfive::row {

namespace {
constexpr uint64_t kWholeLine = 1ULL << kMaxSide;
}  // namespace

void OpenWindows::set(const Board& board) {
  squares_.clear();
  for (const Square square : board.empties()) {
    bits_[square] = squares_.size();
    squares_.push_back(square);
  }
  const Variant& variant = board.variant();
  for (const Side side : {Side::kBlack, Side::kWhite}) {
    auto& windows = windows_[static_cast<int>(side)];
    windows.clear();
    for (Point point = 0; point < variant.size(); ++point) {
      const Square first = square_of(point, variant.width);
      for (const int step : kSteps) {
        if (!has_room(board.grid(), variant, side, first, step)) continue;
        uint64_t gaps = 0;
        for (int i = 0; i < variant.length; ++i) {
          const Square square = first + i * step;
          if (board.grid()[square] == Cell::kEmpty) gaps |= 1ULL << bits_[square];
        }
        windows.push_back(gaps);
      }
    }
  }
}

void OpenWindows::survey(const Board& board, Side attacker, Survey& survey) const {
  std::array<uint64_t, 2> stones{};
  for (int ply = 1; ply <= board.ply(); ++ply) {
    const int side = (static_cast<int>(board.turn()) + board.ply() - ply + 1) % 2;
    stones[side] |= 1ULL << bits_[board.frame(ply).move];
  }
  std::array<uint64_t, kMostEmpties> weights{};
  std::array<uint64_t, kMostEmpties> companions;  // the points in every window of this one
  companions.fill(~0ULL);
  const auto weigh = [&](Side side, int lighter) {
    uint64_t total = 0;
    for (const uint64_t window : windows_[static_cast<int>(side)]) {
      if ((window & stones[static_cast<int>(opponent(side))]) != 0) continue;
      const uint64_t gaps = window & ~stones[static_cast<int>(side)];
      const uint64_t weight = kWholeLine >> std::popcount(gaps);
      total += weight;
      for (uint64_t rest = gaps; rest != 0; rest &= rest - 1) {
        weights[std::countr_zero(rest)] += (weight >> lighter) | static_cast<uint64_t>(lighter);
        companions[std::countr_zero(rest)] &= gaps;
      }
    }
    return total;
  };

  const uint64_t total = weigh(attacker, 0);
  const uint64_t taken = board.turn() == attacker ? 0 : std::ranges::max(weights);
  survey.blocked = is_restricted(board.variant(), opponent(attacker))
                       ? total == 0
                       : total - taken < kWholeLine / 2;
  survey.move_count = 0;
  if (survey.blocked) return;
  weigh(opponent(attacker), 1);

  uint64_t kept = (~0ULL >> (kMostEmpties - squares_.size())) & ~(stones[0] | stones[1]);
  for (uint64_t rest = kept; rest != 0; rest &= rest - 1) {
    const int bit = std::countr_zero(rest);
    const uint64_t others = kept & ~(1ULL << bit);
    if (board.variant().rule == Rule::kFreestyle && (companions[bit] & others) != 0) {
      kept = others;
    } else {
      survey.moves[survey.move_count++] = weights[bit] << 16 | squares_[bit];
    }
  }
}

}  // namespace flipfive::row
