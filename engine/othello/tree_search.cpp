#include "othello/tree_search.h"

#include <algorithm>
#include <utility>

#include "othello/stability.h"

namespace flipfive::othello {

namespace {

constexpr int kSolverEmpties = 9;
constexpr int kLeastSolverEmpties = 5;

// Subtrees that end within about a millisecond need not watch the budget.
bool is_small(const Node& node, int depth) { return depth <= (depth == node.empties ? 12 : 4); }

// Final scores are even.
int final_score_at_most(int value) { return value & -(2 * kDisc); }

// The depth of the searches that put the moves in order.
int ranking_depth(const Node& node, int depth) {
  return depth == node.empties ? std::max(0, (depth - 13) / 3) : std::max(0, (depth - 6) / 3);
}

}  // namespace

/// Moves that come out lowest cost first.
class TreeSearch::MoveList {
 public:
  void add(int square, int cost) { keys_[count_++] = cost * 64 + square; }
  bool empty() const { return count_ == 0; }

  int pop() {
    int key = keys_[--count_];
    for (int i = 0; i < count_; ++i) {
      const int other = keys_[i];
      keys_[i] = std::max(key, other);
      key = std::min(key, other);
    }
    return key & 63;
  }

 private:
  int keys_[64];
  int count_ = 0;
};

TreeSearch::TreeSearch(const Model& model, size_t table_bytes)
    : evaluator_(model), spreads_(model), table_(table_bytes) {}

void TreeSearch::clear() {
  table_.clear();
  solver_.clear();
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
  budget_->count();
  if (depth == 0) return evaluate(node);
  if (node.moves == 0) {
    const Node passed = node.passed();
    if (passed.moves == 0) return node.board.final_score() * kDisc;
    return -search(passed, depth, -beta, -alpha, line);
  }
  if (budget_->poll()) return 0;

  const auto* entry = depth > 1 ? table_.find(node.board) : nullptr;
  if (entry != nullptr && entry->draft.covers(draft_at(depth))) {
    if (entry->lower >= beta) return entry->lower;
    if (entry->upper <= alpha) return entry->upper;
  }
  search_moves(node, entry != nullptr ? entry->move : kNoSquare, depth, alpha, beta, line);
  if (depth > 1 && !budget_->exhausted()) {
    table_.store(node.board, draft_at(depth), alpha, beta, line.value,
                 line.length > 0 ? line.moves[0] : kNoSquare);
  }
  return line.value;
}

void TreeSearch::search_moves(const Node& node, int first, int depth, int alpha, int beta,
                              Variation& line) {
  line.value = -kInfinity;
  // False when the node is done.
  const auto try_move = [&](int square) {
    const Node child = node.after(square);
    Variation rest;
    const bool is_first = line.value == -kInfinity;
    int value = is_first ? 0 : -test<true>(child, depth - 1, ~alpha);
    if (is_first || (value > alpha && value < beta && depth > 1)) {
      value = -search(child, depth - 1, -beta, -alpha, rest);
    }
    if (depth > 1 && budget_->exhausted()) return false;
    line.value = std::max(line.value, value);
    if (value > alpha) {
      alpha = value;
      line.moves[0] = square;
      std::copy_n(rest.moves.begin(), rest.length, line.moves.begin() + 1);
      line.length = rest.length + 1;
    }
    return value < beta;
  };

  Bits moves = node.moves;
  if (first != kNoSquare) {
    if (!try_move(first)) return;
    moves ^= bit(first);
  }
  MoveList list;
  rank_moves<true>(node, moves, depth, alpha, list);
  while (!list.empty() && try_move(list.pop())) {
  }
}

template <bool kPolls>
inline int TreeSearch::test(const Node& node, int depth, int alpha) {
  if (depth == node.empties && depth <= kSolverEmpties && depth >= kLeastSolverEmpties) {
    const int score = solver_.solve(node.board, node.moves, final_score_at_most(alpha) / kDisc);
    budget_->count(solver_.take_nodes());
    return score * kDisc;
  }
  budget_->count();
  if (depth == 0) return evaluate(node);
  if (depth == 1 && node.moves != 0) return test_leaves(node, alpha);
  if (kPolls && !is_small(node, depth)) return test_moves<kPolls>(node, depth, alpha);
  return test_moves<false>(node, depth, alpha);
}

int TreeSearch::test_leaves(const Node& node, int alpha) {
  constexpr Bits kBesideCorners = 0x42C300000000C342ULL;
  int best = -kInfinity;
  for (const Bits group : {kCorners, ~(kCorners | kBesideCorners), kBesideCorners}) {
    for (Bits moves = node.moves & group; moves != 0; moves &= moves - 1) {
      budget_->count();
      best = std::max(best, -evaluate(node.after(first_square(moves))));
      if (best > alpha) return best;
    }
  }
  return best;
}

template <bool kPolls>
int TreeSearch::test_moves(const Node& node, int depth, int alpha) {
  if (node.moves == 0) {
    const Node passed = node.passed();
    if (passed.moves == 0) return node.board.final_score() * kDisc;
    return -test<kPolls>(passed, depth, ~alpha);
  }
  if (kPolls && budget_->poll()) return 0;
  const bool is_endgame = depth == node.empties;
  if (is_endgame) {
    const int ceiling = score_ceiling(node.board, alpha / kDisc) * kDisc;
    if (ceiling <= alpha) return ceiling;
  }

  const Draft draft = draft_at(depth);
  int square = kNoSquare;
  if (const auto* entry = table_.find(node.board)) {
    if (entry->draft.covers(draft)) {
      if (entry->lower > alpha) return entry->lower;
      if (entry->upper <= alpha) return entry->upper;
    }
    square = entry->move;
  }
  if (level_ != kCertain) {
    if (const auto value = probcut<kPolls>(node, depth, alpha)) return *value;
  }

  int best = -kInfinity;
  Bits moves = node.moves;
  if (square != kNoSquare) {
    best = -test<kPolls>(node.after(square), depth - 1, ~alpha);
    moves ^= bit(square);
  }
  if (best <= alpha) {
    MoveList list;
    rank_moves<kPolls>(node, moves, depth, alpha, list);
    while (best <= alpha && !list.empty()) {
      square = list.pop();
      best = std::max(best, -test<kPolls>(node.after(square), depth - 1, ~alpha));
      if (kPolls && budget_->exhausted()) break;
    }
  }
  if (kPolls && budget_->exhausted()) return 0;
  table_.store(node.board, draft, alpha, alpha + 1, best, square);
  return best;
}

template <bool kPolls>
std::optional<int> TreeSearch::probcut(const Node& node, int depth, int alpha) {
  const bool is_endgame = depth == node.empties;
  if (is_endgame && depth <= kSolverEmpties) return std::nullopt;
  const int below = is_endgame ? final_score_at_most(alpha) : alpha;
  const int above = below + (is_endgame ? 2 * kDisc : 1);
  if (below < -kMaxValue || above > kMaxValue) return std::nullopt;
  const int middle = (below + above) >> 1;

  const auto spread = spreads_.at(node.empties, depth);
  const int lead = evaluate(node) - middle;
  const int shallow = shallow_depth(depth);
  const int margin = spread.of_shallow_search * kConfidence[level_] / 16;
  if (shallow == 0) {
    if (std::abs(lead) <= margin) return std::nullopt;
    return lead > 0 ? above : below;
  }
  if (std::abs(lead) > spread.of_evaluation * (kConfidence[level_] + 16) / 16) {
    return lead > 0 ? above : below;
  }
  if (lead > 0 && middle + margin < kMaxValue) {
    if (test<kPolls>(node, shallow, middle + margin) > middle + margin) return above;
  } else if (lead <= 0 && middle - margin > -kMaxValue) {
    if (test<kPolls>(node, shallow, middle - margin) <= middle - margin) return below;
  }
  return std::nullopt;
}

template <bool kPolls>
void TreeSearch::rank_moves(const Node& node, Bits moves, int depth, int alpha, MoveList& list) {
  if (depth == 1 || std::has_single_bit(moves)) {
    for (; moves != 0; moves &= moves - 1) list.add(first_square(moves), 0);
    return;
  }
  const bool is_endgame = depth == node.empties;
  const int look_ahead = kPolls ? ranking_depth(node, depth) : 0;
  for (; moves != 0; moves &= moves - 1) {
    const int square = first_square(moves);
    const Node child = node.after(square);
    int cost = 0;
    if (look_ahead == 0) {
      budget_->count();
      cost = evaluate(child);
    } else if constexpr (kPolls) {
      Variation line;
      const uint8_t level = std::exchange(level_, 0);
      cost = search(child, look_ahead, -kInfinity, std::min(kInfinity, 8 * kDisc - alpha), line);
      level_ = level;
    }
    const int replies = std::popcount(child.moves) + std::popcount(child.moves & kCorners);
    list.add(square, cost + replies * (is_endgame ? 2 * kDisc : kDisc / 4));
  }
}

}  // namespace flipfive::othello
