#include "othello/game.h"

#include <bit>

namespace flipfive::othello {

Bits discs_of(const Position& position, Side side) {
  Bits discs = 0;
  for (int square = 0; square < 64; ++square) {
    if (position.cells[square] == stone_of(side)) discs |= bit(square);
  }
  return discs;
}

OthelloGame::OthelloGame(const Variant& variant, const Position& start)
    : Game(variant, start), discs_{discs_of(start, Side::kBlack), discs_of(start, Side::kWhite)} {
  give_turn(start.turn);
}

std::vector<Point> OthelloGame::flips(Point point) const {
  Bits turned = flips_of({point, turn()});
  std::vector<Point> points(std::popcount(turned));
  for (Point& each : points) {
    each = std::countr_zero(turned);
    turned &= turned - 1;
  }
  return points;
}

Refusal OthelloGame::check_empty(Point point) const {
  return (legal_ & bit(point)) != 0 ? Refusal::kNone : Refusal::kNoFlips;
}

void OthelloGame::apply(Move move) {
  flipped_by_[move.point] = flips_of(move);
  turn_over(flipped_by_[move.point], move.side);
  discs_[std::to_underlying(move.side)] ^= bit(move.point);
  set_cell(move.point, stone_of(move.side));
  give_turn(opponent(move.side));
}

void OthelloGame::retract(Move move) {
  turn_over(flipped_by_[move.point], opponent(move.side));
  discs_[std::to_underlying(move.side)] ^= bit(move.point);
  set_cell(move.point, Cell::kEmpty);
  legal_ = moves_of(move.side);
}

Bits OthelloGame::moves_of(Side side) const {
  return othello::legal_moves(discs(side), discs(opponent(side)));
}

Bits OthelloGame::flips_of(Move move) const {
  return othello::flips(discs(move.side), discs(opponent(move.side)), move.point);
}

void OthelloGame::turn_over(Bits turned, Side to) {
  for (Bits& each : discs_) each ^= turned;
  for (; turned != 0; turned &= turned - 1) set_cell(std::countr_zero(turned), stone_of(to));
}

void OthelloGame::give_turn(Side side) {
  for (const Side mover : {side, opponent(side)}) {
    legal_ = moves_of(mover);
    if (legal_ != 0) {
      set_turn(mover);
      return;
    }
  }
  set_turn(side);
  const int lead = std::popcount(discs(Side::kBlack)) - std::popcount(discs(Side::kWhite));
  Outcome outcome;
  if (lead != 0) outcome.winner = lead > 0 ? Side::kBlack : Side::kWhite;
  finish(outcome);
}

}  // namespace flipfive::othello
