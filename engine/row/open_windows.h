// The windows that each side could still fill, on a board with few empty points. Weighted by two to
// the minus their gaps, as Erdős and Selfridge did, they show when a side can no longer win: a
// defender who always takes the heaviest point never lets the total rise to a whole line.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "row/board.h"

namespace flipfive::row {

class OpenWindows {
 public:
  static constexpr int kMostEmpties = 64;

  struct Survey {
    bool blocked = false;  // the attacker cannot win
    /// Each empty point's weight above its square, so that the largest is the best move.
    std::array<uint64_t, kMostEmpties> moves;
    int move_count = 0;
  };
  static Square square_in(uint64_t move) { return static_cast<Square>(move & 0xFFFF); }

  /// Takes a board with no moves on it and at most kMostEmpties empty points.
  void set(const Board& board);

  /// For the board that was set, with any moves played since. Under free rules a stone never harms
  /// its owner, so there a move is left out when another lies in every window that it does.
  void survey(const Board& board, Side attacker, Survey& survey) const;

 private:
  std::array<std::vector<uint64_t>, 2> windows_;  // the gaps of each, by side
  std::array<uint8_t, kSquares> bits_{};
  std::vector<Square> squares_;  // by bit
};

}  // namespace flipfive::row
