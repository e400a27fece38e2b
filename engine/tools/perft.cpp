#include "tools/perft.h"

#include <bit>

#include "othello/game.h"

namespace flipfive::tools {

namespace {

using othello::Bits;

uint64_t othello_perft(Bits own, Bits enemy, int depth) {
  Bits moves = othello::legal_moves(own, enemy);
  if (moves == 0) {
    const bool goes_on = depth > 1 && othello::legal_moves(enemy, own) != 0;
    return goes_on ? othello_perft(enemy, own, depth - 1) : 1;
  }
  if (depth == 1) return std::popcount(moves);
  uint64_t leaves = 0;
  for (; moves != 0; moves &= moves - 1) {
    const int square = std::countr_zero(moves);
    const Bits turned = othello::flips(own, enemy, square);
    leaves += othello_perft(enemy ^ turned, own | turned | othello::bit(square), depth - 1);
  }
  return leaves;
}

}  // namespace

uint64_t perft(Game& game, int depth) {
  if (depth == 0 || game.outcome()) return 1;
  if (game.variant().is_othello()) {
    return othello_perft(othello::discs_of(game.position(), game.turn()),
                         othello::discs_of(game.position(), opponent(game.turn())), depth);
  }
  const auto moves = game.legal_moves();
  if (depth == 1) return moves.size();
  uint64_t leaves = 0;
  for (const Point move : moves) {
    game.play(move);
    leaves += perft(game, depth - 1);
    game.undo();
  }
  return leaves;
}

}  // namespace flipfive::tools
