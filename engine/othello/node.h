// A position with all that the evaluation needs to know of it.
#pragma once

#include "othello/board.h"
#include "othello/patterns.h"

namespace flipfive::othello {

/// Values in the search are in this fraction of a disc.
constexpr int kDisc = 64;
constexpr int kMaxValue = 64 * kDisc;
constexpr int kInfinity = kMaxValue + 1;

struct Node {
  Codes codes;
  Board board;
  Bits moves;
  int empties;

  static Node of(const Board& board) {
    return {Codes(board), board, board.moves(), board.empties()};
  }

  Node after(int square, Bits turned) const {
    const Board next = board.after(square, turned);
    return {codes.after(square, turned), next, next.moves(), empties - 1};
  }
  Node after(int square) const { return after(square, board.flips(square)); }
  Node passed() const { return {codes.passed(), board.passed(), board.passed().moves(), empties}; }
};

}  // namespace flipfive::othello
