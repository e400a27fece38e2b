// Principal-variation search to a given depth and selectivity. A depth equal to the number of empty
// squares makes it an endgame search, whose values are all possible final scores. A pass costs no
// depth, so that holds for the whole tree.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "othello/evaluator.h"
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
  void grow_older() { table_.grow_older(); }
  void clear();

 private:
  class MoveList;

  int search(const Node& node, int depth, int alpha, int beta, Variation& line);
  void search_moves(const Node& node, int first, int depth, int alpha, int beta, Variation& line);

  // The null-window search: whether the value is above `alpha`. Only the copy with kPolls can be
  // suspended, which keeps the cost of that out of the small subtrees.
  template <bool kPolls>
  int test(const Node& node, int depth, int alpha);
  template <bool kPolls>
  int test_moves(const Node& node, int depth, int alpha);
  int test_leaves(const Node& node, int alpha);
  template <bool kPolls>
  std::optional<int> probcut(const Node& node, int depth, int alpha);
  template <bool kPolls>
  void rank_moves(const Node& node, Bits moves, int depth, int alpha, MoveList& list);

  Draft draft_at(int depth) const { return {static_cast<uint8_t>(depth), level_}; }

  Evaluator evaluator_;
  Spreads spreads_;
  Transpositions table_;
  Solver solver_;
  Budget* budget_ = nullptr;  // of the running search
  uint8_t level_ = kCertain;
};

}  // namespace flipfive::othello
