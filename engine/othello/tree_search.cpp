#include "othello/tree_search.h"

#include <algorithm>
#include <utility>

#include "othello/stability.h"

namespace flipfive::othello {

namespace {

constexpr size_t kNearTableBytes = 512 << 10;
constexpr int kNearDepth = 2;
constexpr int kNearEmpties = 11;
// With this many empty squares or fewer, neither the evaluation nor ProbCut pays.
constexpr int kSolverEmpties = 9;
// From here on, it pays to look each child up in the table before searching any.
constexpr int kLookUpEmpties = 13;
// Where a shallow search could follow, a guess without it must clear this much more confidence.
constexpr int kGlanceCaution = 12;
// What each reply that a move leaves counts against it when moves are put in order.
constexpr int kMidgameReplyCost = kDisc / 2;
constexpr int kEndgameReplyCost = 7 * kDisc / 3;

// Subtrees that end within about a millisecond need not watch the budget.
bool is_small(const Node& node, int depth) { return depth <= (depth == node.empties ? 12 : 4); }

// Final scores are even.
int final_score_at_most(int value) { return value & -(2 * kDisc); }

// Halfway between the nearest values that are above `alpha` and that are not.
int threshold(bool is_endgame, int alpha) {
  return is_endgame ? final_score_at_most(alpha) + kDisc : alpha;
}

// The depth of the searches that put the moves in order.
int ranking_depth(const Node& node, int depth) {
  return std::max(0, depth - (depth == node.empties ? 13 : 6)) / 3;
}

// In an ending nearly every first move tried is good enough, so what counts is the size of its
// tree: the replies it leaves, and its lead over `alpha` until that is safe.
int endgame_cost(const Node& child, int value, int alpha) {
  const int replies = std::popcount(child.moves) + std::popcount(child.moves & kCorners);
  const int surplus = std::max(0, -value - alpha - 8 * kDisc);
  return value + surplus * 3 / 8 + replies * kEndgameReplyCost;
}

}  // namespace

TreeSearch::TreeSearch(const Model& model, size_t table_bytes)
    : evaluator_(model),
      spreads_(model),
      table_(table_bytes),
      near_table_(std::min(table_bytes, kNearTableBytes)) {}

void TreeSearch::grow_older() {
  table_.grow_older();
  near_table_.grow_older();
}

void TreeSearch::clear() {
  table_.clear();
  near_table_.clear();
  solver_.clear();
}

Transpositions& TreeSearch::table_for(const Node& node, int depth) {
  return depth <= (depth == node.empties ? kNearEmpties : kNearDepth) ? near_table_ : table_;
}

int TreeSearch::evaluation_of(const Node& node) {
  if (node.evaluation == Node::kUnknown) {
    budget_->count();
    node.evaluation = static_cast<int16_t>(evaluate(node));
  }
  return node.evaluation;
}

Variation TreeSearch::search_root(const Node& root, int first, Draft draft, int alpha, int beta,
                                  Budget& budget) {
  budget_ = &budget;
  level_ = draft.level;
  Variation line;
  search_moves(root, first, draft.depth, alpha, beta, line);
  return line;
}

int TreeSearch::search(const Node& node, int depth, int alpha, int beta, Variation& line) {
  line.length = 0;
  if (depth == 0) return evaluation_of(node);
  budget_->count();
  if (node.moves == 0) {
    const Node passed = node.passed();
    if (passed.moves == 0) return node.board.final_score() * kDisc;
    return -search(passed, depth, -beta, -alpha, line);
  }
  if (budget_->poll()) return 0;

  Transpositions& table = table_for(node, depth);
  const auto* entry = table.find(node.board);
  if (entry != nullptr && entry->draft.covers(draft_at(depth))) {
    if (entry->lower >= beta) return entry->lower;
    if (entry->upper <= alpha) return entry->upper;
  }
  search_moves(node, entry != nullptr ? entry->move : kNoSquare, depth, alpha, beta, line);
  if (!budget_->exhausted()) {
    table.store(node.board, draft_at(depth), alpha, beta, line.value,
                line.length > 0 ? line.moves[0] : kNoSquare);
  }
  return line.value;
}

void TreeSearch::search_moves(const Node& node, int first, int depth, int alpha, int beta,
                              Variation& line) {
  line.value = -kInfinity;
  // False when the node is done.
  const auto try_child = [&](const Node& child) {
    Variation rest;
    const bool is_first = line.value == -kInfinity;
    int value = is_first ? 0 : -test<true>(child, depth - 1, ~alpha);
    if (is_first || (value > alpha && value < beta)) {
      value = -search(child, depth - 1, -beta, -alpha, rest);
    }
    // A search of depth 1 always finishes, so that there is always a move to play.
    if (depth > 1 && budget_->exhausted()) return false;
    line.value = std::max(line.value, value);
    if (value > alpha) {
      alpha = value;
      line.moves[0] = child.last_move;
      for (int i = 0; i < rest.length; ++i) line.moves[i + 1] = rest.moves[i];
      line.length = rest.length + 1;
    }
    return value < beta;
  };

  Bits moves = node.moves;
  if (first != kNoSquare) {
    if (!try_child(node.after(first))) return;
    moves ^= bit(first);
  }
  Children children;
  rank_moves<true>(node, moves, depth, alpha, children);
  while (!children.empty()) {
    if (!try_child(children.pop())) return;
  }
}

template <bool kPolls>
[[gnu::always_inline]] inline int TreeSearch::test(const Node& node, int depth, int alpha) {
  if (kPolls && !is_small(node, depth)) return test_inner<kPolls>(node, depth, alpha);
  return test_inner<false>(node, depth, alpha);
}

template <bool kPolls>
int TreeSearch::test_inner(const Node& node, int depth, int alpha) {
  guessed_ = false;
  if (depth == 0) return evaluation_of(node);
  const bool is_endgame = depth == node.empties;
  if (is_endgame && depth <= kSolverEmpties && depth >= Solver::kLeastEmpties) {
    return solve(node, alpha);
  }
  budget_->count();
  if (node.moves == 0) {
    const Node passed = node.passed();
    if (passed.moves == 0) return node.board.final_score() * kDisc;
    return -test_inner<kPolls>(passed, depth, ~alpha);
  }
  if (kPolls && budget_->poll()) return 0;
  if (is_endgame) {
    const int ceiling = score_ceiling(node.board, alpha / kDisc) * kDisc;
    if (ceiling <= alpha) return ceiling;
  }

  const bool may_guess =
      level_ != kCertain && (!is_endgame || depth > kSolverEmpties) && std::abs(alpha) < kMaxValue;
  if (may_guess) {
    const Guess guess = guess_at_a_glance(node, depth, alpha);
    if (guess != Guess::kNone) return act_on(guess, is_endgame, alpha);
  }
  if (depth == 1) return test_leaves(node, alpha);

  int first = kNoSquare;
  if (const auto* entry = table_for(node, depth).find(node.board)) {
    if (entry->draft.covers(draft_at(depth)) && (entry->lower > alpha || entry->upper <= alpha)) {
      guessed_ = entry->draft.level != kCertain;
      return entry->lower > alpha ? entry->lower : entry->upper;
    }
    first = entry->move;
  }
  if (may_guess && shallow_depth(depth) > 0) {
    const Guess guess = guess_by_search<kPolls>(node, depth, alpha);
    if (guess != Guess::kNone) return act_on(guess, is_endgame, alpha);
  }
  return test_moves<kPolls>(node, first, depth, alpha);
}

template <bool kPolls>
[[gnu::always_inline]] inline int TreeSearch::test_moves(const Node& node, int first, int depth,
                                                         int alpha) {
  const bool is_endgame = depth == node.empties;
  int best = -kInfinity;
  int last_move = kNoSquare;
  bool guessed = false;
  const auto try_child = [&](const Node& child) {
    best = std::max(best, -test<kPolls>(child, depth - 1, ~alpha));
    last_move = child.last_move;
    guessed = guessed_ || (guessed && best <= alpha);
  };

  // So far from `alpha` any sensible move will do, and the solver finds one sooner.
  if (is_endgame && first == kNoSquare && depth > kSolverEmpties && depth <= Solver::kMostEmpties &&
      std::abs(evaluation_of(node) - alpha) > (2 + 6 * (depth - kSolverEmpties)) * kDisc) {
    best = solve(node, alpha);
  } else {
    Bits moves = node.moves;
    if (first != kNoSquare) {
      try_child(node.after(first));
      moves ^= bit(first);
    }
    Children children;
    if (best <= alpha) rank_moves<kPolls>(node, moves, depth, alpha, children);
    while (best <= alpha && !children.empty() && !(kPolls && budget_->exhausted())) {
      try_child(children.pop());
    }
  }
  if (kPolls && budget_->exhausted()) return 0;

  // What a selective pass proved without guessing is kept for the exact one.
  guessed_ = guessed;
  const Draft draft{static_cast<uint8_t>(depth), is_endgame && !guessed ? kCertain : level_};
  table_for(node, depth).store(node.board, draft, alpha, alpha + 1, best, last_move);
  return best;
}

int TreeSearch::test_leaves(const Node& node, int alpha) {
  constexpr Bits kBesideCorners = 0x42C300000000C342ULL;
  int best = -kInfinity;
  Bits moves = node.moves;
  do {
    const int square = first_square(prefer(prefer(moves, ~kBesideCorners), kCorners));
    moves ^= bit(square);
    best = std::max(best, -evaluation_of(node.after(square)));
  } while (moves != 0 && best <= alpha);
  return best;
}

int TreeSearch::solve(const Node& node, int alpha) {
  const int score = solver_.solve(node.board, node.moves, final_score_at_most(alpha) / kDisc);
  budget_->count(solver_.take_nodes());
  return score * kDisc;
}

TreeSearch::Guess TreeSearch::guess_at_a_glance(const Node& node, int depth, int alpha) {
  const int confidence = kConfidence[level_] + (shallow_depth(depth) > 0 ? kGlanceCaution : 0);
  const int lead = evaluation_of(node) - threshold(depth == node.empties, alpha);
  if (16 * std::abs(lead) <= spreads_.at(node.empties, depth).of_evaluation * confidence) {
    return Guess::kNone;
  }
  return lead > 0 ? Guess::kAbove : Guess::kBelow;
}

template <bool kPolls>
TreeSearch::Guess TreeSearch::guess_by_search(const Node& node, int depth, int alpha) {
  const int middle = threshold(depth == node.empties, alpha);
  const int margin = spreads_.at(node.empties, depth).of_shallow_search * kConfidence[level_] / 16;
  // Only the side that the evaluation leans to is worth a search.
  const bool hopeful = evaluation_of(node) > middle;

  const int bar = hopeful ? middle + margin : middle - margin;
  if (std::abs(bar) >= kMaxValue ||
      (test<kPolls>(node, shallow_depth(depth), bar) > bar) != hopeful) {
    return Guess::kNone;
  }
  return hopeful ? Guess::kAbove : Guess::kBelow;
}

int TreeSearch::act_on(Guess guess, bool is_endgame, int alpha) {
  guessed_ = true;
  if (is_endgame) return final_score_at_most(alpha) + (guess == Guess::kAbove ? 2 * kDisc : 0);
  return guess == Guess::kAbove ? alpha + 1 : alpha;
}

template <bool kPolls>
void TreeSearch::rank_moves(const Node& node, Bits moves, int depth, int alpha,
                            Children& children) {
  const bool is_endgame = depth == node.empties;
  int count = 0;
  for (; moves != 0; moves &= moves - 1) children[count++].follow(node, first_square(moves));
  if (count == 1) return children.add(0);

  // A loop of its own, so that the misses in the processor's cache overlap.
  uint64_t known_to_cut = 0;
  if (is_endgame && depth >= kLookUpEmpties) {
    for (int i = 0; i < count; ++i) {
      const auto* entry = table_.find(children[i].board);
      if (entry != nullptr && entry->draft.covers(draft_at(depth - 1)) && entry->upper < -alpha) {
        known_to_cut |= bit(i);
      }
    }
  }
  const int ahead = kPolls && known_to_cut == 0 ? ranking_depth(node, depth) : 0;
  for (int i = 0; i < count; ++i) {
    const Node& child = children[i];
    const int value = kPolls && ahead > 0 ? look_ahead(child, ahead, alpha) : evaluation_of(child);
    const int cost = is_endgame ? endgame_cost(child, value, alpha)
                                : value + std::popcount(child.moves) * kMidgameReplyCost;
    children.add((known_to_cut & bit(i)) != 0 ? cost - 4 * kMaxValue : cost);
  }
}

int TreeSearch::look_ahead(const Node& child, int depth, int alpha) {
  Variation line;
  const uint8_t level = std::exchange(level_, kMidgameLevel);
  // How bad a bad move is does not matter.
  const int value = search(child, depth, -kInfinity, std::min(kInfinity, 8 * kDisc - alpha), line);
  level_ = level;
  return value;
}

}  // namespace flipfive::othello
