// A position with all that the evaluation needs to know of it.
#pragma once

#include <cstdint>

#include "othello/board.h"
#include "othello/patterns.h"

namespace flipfive::othello {

/// Values in the search are in this fraction of a disc.
constexpr int kDisc = 64;
constexpr int kMaxValue = 64 * kDisc;
constexpr int kInfinity = kMaxValue + 1;

struct Node {
  static constexpr int16_t kUnknown = INT16_MIN;

  Codes codes;
  Board board;
  Bits moves;
  int empties;
  int16_t last_move;
  mutable int16_t evaluation;  // kUnknown until the search first needs it

  static Node of(const Board& board) {
    return {Codes(board), board, board.moves(), board.empties(), kNoSquare, kUnknown};
  }

  /// Becomes the position after a move in `parent`. In place, as copying a node is slow in V8.
  void follow(const Node& parent, int square) {
    const Bits turned = parent.board.flips(square);
    board = parent.board.after(square, turned);
    moves = board.moves();
    empties = parent.empties - 1;
    last_move = static_cast<int16_t>(square);
    evaluation = kUnknown;
    codes.follow(parent.codes, square, turned);
  }

  Node after(int square) const {
    Node next;
    next.follow(*this, square);
    return next;
  }

  Node passed() const {
    return {codes.passed(), board.passed(), board.passed().moves(), empties, kNoSquare, kUnknown};
  }
};

}  // namespace flipfive::othello
