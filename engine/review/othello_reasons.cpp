#include <algorithm>
#include <bit>

#include "othello/board.h"
#include "othello/game.h"
#include "review/reasons.h"

namespace flipfive {

namespace {

using othello::Bits;
using othello::kCorners;

bool is_corner(Point point) { return (othello::bit(point) & kCorners) != 0; }

Bits moves_of(const Game& game, Side side) {
  return othello::legal_moves(othello::discs_of(game.position(), side),
                              othello::discs_of(game.position(), opponent(side)));
}

bool touches_empty(const Game& game, Point point) {
  for (int row = point / 8 - 1; row <= point / 8 + 1; ++row) {
    for (int col = point % 8 - 1; col <= point % 8 + 1; ++col) {
      const Point next = game.variant().point_at(row, col);
      if (next != kNoPoint && game.position().cells[next] == Cell::kEmpty) return true;
    }
  }
  return false;
}

// Whether the mover can take a corner next, whatever the reply.
bool gains_corner(Game& after, Side mover) {
  if (after.outcome()) return false;
  if (after.turn() == mover) return (moves_of(after, mover) & kCorners) != 0;
  return std::ranges::all_of(after.legal_moves(), [&](Point reply) {
    after.play(reply);
    const bool gains = (moves_of(after, mover) & kCorners) != 0;
    after.undo();
    return gains;
  });
}

}  // namespace

std::vector<Reason> othello_reasons(const Game& game, const Line& line) {
  constexpr int kFewMoves = 5;
  const Point move = line.moves.front();
  const Side mover = game.turn();
  const auto after = game.clone();
  after->play(move);
  const Bits replies = moves_of(*after, opponent(mover));
  const int reply_count = std::popcount(replies);
  const Bits threats = moves_of(game, opponent(mover));
  const int margin = static_cast<int>(line.score.value);

  std::vector<Reason> reasons;
  if (line.score.is_proved() && margin > 0) reasons.push_back({"wins-by", margin});
  if (is_corner(move)) {
    reasons.push_back({"corner"});
  } else if ((moves_of(game, mover) & kCorners) == 0 && gains_corner(*after, mover)) {
    reasons.push_back({"gains-corner"});
  }
  if (after->passed()) reasons.push_back({"forces-pass"});
  if (!is_corner(move) && (threats & kCorners) != 0 && (replies & kCorners) == 0) {
    reasons.push_back({"denies-corner"});
  }
  if (reply_count > 0 && reply_count <= kFewMoves) {
    reasons.push_back({"leaves-moves", reply_count});
  }
  const auto exposed = [&](Point disc) { return touches_empty(*after, disc); };
  if (!line.score.is_proved() && std::ranges::none_of(game.flips(move), exposed)) {
    reasons.push_back({"stays-compact"});
  }
  if (reasons.empty() && reply_count > 0 && reply_count < std::popcount(threats)) {
    reasons.push_back({"takes-moves", std::popcount(threats) - reply_count});
  }
  if (line.score.is_proved() && margin < 0) reasons.push_back({"loses-least", -margin});
  return reasons;
}

}  // namespace flipfive
