// The exact search of the last few empty squares, where most nodes of an endgame are. It needs no
// evaluation, always runs to its end and counts in whole discs.
#pragma once

#include <array>
#include <cstdint>
#include <utility>

#include "othello/board.h"
#include "search/table.h"

namespace flipfive::othello {

class Solver {
 public:
  static constexpr int kLeastEmpties = 5;  // from here down, sorting the moves does not pay
  static constexpr int kMostEmpties = 12;

  Solver();

  /// A bound on the final score: a lower one if it is above `alpha`, or else an upper one.
  /// `moves` are the board's legal moves.
  int solve(const Board& board, Bits moves, int alpha);

  /// The positions visited since the last call.
  uint32_t take_nodes() { return std::exchange(nodes_, 0); }
  void clear() { table_.clear(); }

 private:
  struct Entry {
    Board board;
    int8_t lower;
    int8_t upper;
    uint8_t move;
  };

  int solve_sorted(Bits own, Bits enemy, Bits moves, Bits odd, int alpha);
  template <int kEmpties>
  int solve_by_parity(Bits own, Bits enemy, Bits moves, Bits odd, int alpha);
  int solve_3(Bits own, Bits enemy, Bits odd, int alpha);
  int solve_2(Bits own, Bits enemy, int first, int second, int alpha);
  int solve_1(Bits own, int square);

  Table<Entry> table_;
  uint32_t nodes_ = 0;
};

}  // namespace flipfive::othello
