// Principal-variation search to a given depth and selectivity. A depth equal to the number of empty
// squares makes it an endgame search, whose values are all possible final scores. A pass costs no
// depth, so that holds for the whole tree.
#pragma once

#include <array>
#include <cstdint>

#include "othello/evaluator.h"
#include "othello/move_list.h"
#include "othello/probcut.h"
#include "othello/solver.h"
#include "othello/transpositions.h"
#include "search/budget.h"

namespace flipfive::othello {

/// The best moves found and the value that they lead to.
struct Variation {
  int value = -kInfinity;
  int length = 0;
  std::array<uint8_t, 64> moves;
};

class TreeSearch {
 public:
  TreeSearch(const Model& model, size_t table_bytes);

  /// Searches the moves in `root.moves`, which may be only some of the legal ones, `first` first.
  /// The value is a bound unless it lies inside the window, and the line is empty if it is `alpha`
  /// or less. When the budget runs out, the result is that of the moves searched to their end.
  Variation search_root(const Node& root, int first, Draft draft, int alpha, int beta,
                        Budget& budget);

  int evaluate(const Node& node) const { return evaluator_.evaluate(node); }
  void grow_older();
  void clear();

 private:
  using Children = MoveList<Node, 40>;  // no position has more than 34 moves
  enum class Guess : uint8_t { kNone, kBelow, kAbove };

  int search(const Node& node, int depth, int alpha, int beta, Variation& line);
  void search_moves(const Node& node, int first, int depth, int alpha, int beta, Variation& line);

  // The null-window search: a lower bound if that is above `alpha`, or else an upper bound. Only
  // the copy with kPolls can be suspended, which keeps the cost of that out of the small subtrees.
  template <bool kPolls>
  int test(const Node& node, int depth, int alpha);
  template <bool kPolls>
  int test_inner(const Node& node, int depth, int alpha);
  template <bool kPolls>
  int test_moves(const Node& node, int first, int depth, int alpha);
  int test_leaves(const Node& node, int alpha);
  int solve(const Node& node, int alpha);

  Guess guess_at_a_glance(const Node& node, int depth, int alpha);
  template <bool kPolls>
  Guess guess_by_search(const Node& node, int depth, int alpha);
  int act_on(Guess guess, bool is_endgame, int alpha);

  template <bool kPolls>
  void rank_moves(const Node& node, Bits moves, int depth, int alpha, Children& children);
  int look_ahead(const Node& child, int depth, int alpha);

  int evaluation_of(const Node& node);
  Transpositions& table_for(const Node& node, int depth);
  Draft draft_at(int depth) const { return {static_cast<uint8_t>(depth), level_}; }

  Evaluator evaluator_;
  Spreads spreads_;
  Transpositions table_;
  Transpositions near_table_;  // for subtrees too small to be worth a miss in the processor's cache
  Solver solver_;
  Budget* budget_ = nullptr;  // of the running search
  uint8_t level_ = kCertain;
  bool guessed_ = false;  // whether the last null-window result rests on ProbCut
};

}  // namespace flipfive::othello
