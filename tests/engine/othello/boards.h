// Random boards, and a plain search to check the real one against.
#pragma once

#include <algorithm>
#include <string>

#include "core/random.h"
#include "engines.h"
#include "othello/model.h"

namespace flipfive::othello {

inline int random_square(Bits squares, Random& random) {
  for (int skip = random.below(std::popcount(squares)); skip > 0; --skip) squares &= squares - 1;
  return first_square(squares);
}

/// A board from random play, where the side to move has a move.
inline Board played_board(int empties, Random& random) {
  for (;;) {
    Board board = kStart;
    while (board.moves() != 0 && board.empties() > empties) {
      board = board.after(random_square(board.moves(), random));
      if (board.moves() == 0) board = board.passed();
    }
    if (board.moves() != 0) return board;
  }
}

/// Discs strewn as in an editor, often nearly all of one side. The side to move has a move.
inline Board strewn_board(int empties, Random& random) {
  for (;;) {
    Board board{};
    const double share = random.unit();
    while (board.empties() > empties) {
      (random.unit() < share ? board.own : board.enemy) |=
          bit(random_square(board.empty(), random));
    }
    if (board.moves() != 0) return board;
  }
}

/// Black is to move.
inline std::unique_ptr<Game> game_on(const Board& board) {
  std::string cells(64, '-');
  for (int square = 0; square < 64; ++square) {
    if ((board.own & bit(square)) != 0) cells[square] = 'X';
    if ((board.enemy & bit(square)) != 0) cells[square] = 'O';
  }
  return testing::game_after("othello", "", cells + " X");
}

/// Alpha-beta and nothing else. `leaf` values a board at the given depth or at the game's end.
template <class Leaf>
int plain_search(const Board& board, int depth, const Leaf& leaf, int alpha = -9999,
                 int beta = 9999) {
  Bits moves = board.moves();
  if (depth == 0 || (moves == 0 && board.passed().moves() == 0)) return leaf(board);
  if (moves == 0) return -plain_search(board.passed(), depth, leaf, -beta, -alpha);
  for (; moves != 0 && alpha < beta; moves &= moves - 1) {
    const Board next = board.after(first_square(moves));
    alpha = std::max(alpha, -plain_search(next, depth - 1, leaf, -beta, -alpha));
  }
  return alpha;
}

inline int true_score(const Board& board) {
  return plain_search(board, 64, [](const Board& end) { return end.final_score(); });
}

inline const Model& shipped_model() {
  static const auto model = read_model(built_in_weights(Variant{})).value();
  return *model;
}

}  // namespace flipfive::othello
