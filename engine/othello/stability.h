// Discs that can never be turned, which bound the final score.
#pragma once

#include "othello/board.h"

namespace flipfive::othello {

/// Some of the `discs` that no sequence of moves can turn.
constexpr Bits stable_discs(Bits discs, Bits empty) {
  constexpr Bits kSides = ~kInnerColumns;
  constexpr Bits kEnds = 0xFF000000000000FFULL;
  constexpr Bits kColumnA = 0x0101010101010101ULL;

  // The squares that share a diagonal with an empty one.
  const auto open_diagonals = [&]<int kStep>() {
    constexpr Bits kUp1 = kStep == 9 ? ~kColumnA : ~(kColumnA << 7);
    constexpr Bits kUp2 = kUp1 & kUp1 << kStep;
    constexpr Bits kUp4 = kUp2 & kUp2 << 2 * kStep;
    Bits up = empty | (empty << kStep & kUp1);
    Bits down = empty | (empty & kUp1) >> kStep;
    up |= up << 2 * kStep & kUp2;
    down |= (down & kUp2) >> 2 * kStep;
    return up | down | (up << 4 * kStep & kUp4) | (down & kUp4) >> 4 * kStep;
  };
  Bits open_rows = empty | empty >> 4;
  open_rows |= open_rows >> 2;
  open_rows = ((open_rows | open_rows >> 1) & kColumnA) * 0xFF;
  Bits open_columns = empty | std::rotl(empty, 32);
  open_columns |= std::rotl(open_columns, 16);
  open_columns |= std::rotl(open_columns, 8);

  // A disc is safe along a line that is full, or where the rim or a stable disc is next to it.
  const Bits safe_1 = ~open_rows | kSides;
  const Bits safe_8 = ~open_columns | kEnds;
  const Bits safe_7 = ~open_diagonals.operator()<7>() | kSides | kEnds;
  const Bits safe_9 = ~open_diagonals.operator()<9>() | kSides | kEnds;
  Bits stable = discs & safe_1 & safe_7 & safe_8 & safe_9;
  for (Bits known = 0; stable != known;) {
    known = stable;
    stable = discs & (safe_1 | known << 1 | known >> 1) & (safe_7 | known << 7 | known >> 7) &
             (safe_8 | known << 8 | known >> 8) & (safe_9 | known << 9 | known >> 9);
  }
  return stable;
}

/// A score in discs that the side to move cannot beat. It is worked out only where it stands a
/// chance of being `alpha` or less.
constexpr int score_ceiling(const Board& board, int alpha) {
  if (64 - 2 * std::popcount(board.enemy) > alpha - 8) return 64;
  return 64 - 2 * std::popcount(stable_discs(board.enemy, board.empty()));
}

}  // namespace flipfive::othello
