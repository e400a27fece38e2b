#include "othello/searcher.h"

#include <algorithm>
#include <array>
#include <vector>

#include "othello/game.h"
#include "othello/tree_search.h"

namespace flipfive::othello {

namespace {

// From how many empty squares each selective pass to the end is run: when only the exact score
// counts, and when the search may be stopped on the way.
constexpr std::array<int, kCertain> kExactFrom = {28, 25, 16, 25};
constexpr std::array<int, kCertain> kTimedFrom = {20, 16, 20, 24};

// The passes of one search: midgame depths, selective searches to the end, then the exact one.
std::vector<Draft> plan_passes(int empties, const Limits& limits) {
  std::vector<Draft> plan;
  const auto add = [&](int depth, int level) {
    plan.push_back({static_cast<uint8_t>(depth), static_cast<uint8_t>(level)});
  };
  const bool reaches_end = limits.depth.value_or(empties) >= empties;
  const int deepest = reaches_end ? empties - 10 : *limits.depth;
  add(1, empties == 1 ? kCertain : kMidgameLevel);
  for (int depth = 2; depth <= deepest; ++depth) add(depth, kMidgameLevel);
  if (!reaches_end || empties == 1) return plan;

  for (int level = 0; level < kCertain; ++level) {
    if (empties >= (limits.exact ? kExactFrom : kTimedFrom)[level]) add(empties, level);
  }
  add(empties, kCertain);
  return plan;
}

class OthelloSearcher final : public Searcher {
 public:
  OthelloSearcher(const Model& model, size_t table_bytes) : tree_(model, table_bytes) {}

  std::vector<Point> begin(const Game& game, const Limits& limits) override {
    const Position& position = game.position();
    root_ = Node::of({discs_of(position, game.turn()), discs_of(position, opponent(game.turn()))});
    plan_ = plan_passes(root_.empties, limits);
    // The driver ends a search at the first line as deep as its limit. A limit of all the empty
    // squares asks for the exact line, so the selective ones must count as shallower.
    deepest_estimate_ = root_.empties - (limits.depth == root_.empties ? 1 : 0);
    tree_.grow_older();
    return game.legal_moves();
  }

  std::optional<Line> search(const Pass& pass, Budget& budget) override {
    const Draft draft = plan_[std::min<size_t>(pass.step, plan_.size() - 1)];
    Node root = root_;
    root.moves = 0;
    for (const Point move : pass.moves) root.moves |= bit(move);
    if (pass.previous == nullptr) {
      return line_of(tree_.search_root(root, kNoSquare, draft, -kInfinity, kInfinity, budget),
                     draft);
    }
    return aspire(root, draft, *pass.previous, budget);
  }

  void clear() override { tree_.clear(); }

 private:
  // Searches in a narrow window round the value before, and moves the window until it fits.
  std::optional<Line> aspire(const Node& root, Draft draft, const Line& previous, Budget& budget) {
    const bool is_endgame = draft.depth == root.empties;
    int guess = static_cast<int>(previous.score.value * kDisc);
    if (is_endgame) guess = (guess + kDisc) & -(2 * kDisc);
    int reach = is_endgame ? kDisc : 3 * kDisc / 2;
    int alpha = guess - reach;
    int beta = guess + reach;
    int first = previous.moves.front();
    std::optional<Line> better;  // a move that has overtaken the previous best

    for (;;) {
      alpha = std::max(alpha, -kInfinity);
      beta = std::min(beta, kInfinity);
      const Variation found = tree_.search_root(root, first, draft, alpha, beta, budget);
      const bool fits = found.length > 0 && found.value < beta;
      if (fits && !budget.exhausted()) return line_of(found, draft);
      if (found.length > 0 && found.moves[0] != first) {
        first = found.moves[0];
        better = line_of(found, {static_cast<uint8_t>(previous.depth), 0});
      }
      if (budget.exhausted()) return better;
      if (is_endgame && draft.level == kCertain) {
        alpha = found.value - kDisc;
        beta = found.value + kDisc;
      } else if (found.value <= alpha) {
        alpha = found.value - reach;
      } else {
        beta = found.value + reach;
      }
      if (draft.level != kCertain) reach += reach / 2;
    }
  }

  Line line_of(const Variation& found, Draft draft) const {
    const bool exact = draft.depth == root_.empties && draft.level == kCertain;
    return {{exact ? Score::Kind::kExact : Score::Kind::kEstimate, double(found.value) / kDisc},
            {found.moves.begin(), found.moves.begin() + found.length},
            exact ? draft.depth : std::min<int>(draft.depth, deepest_estimate_),
            exact};
  }

  TreeSearch tree_;
  Node root_{};
  std::vector<Draft> plan_;
  int deepest_estimate_ = 0;
};

}  // namespace

Result<std::unique_ptr<Searcher>> make_searcher(std::span<const uint8_t> weights_file,
                                                size_t table_bytes) {
  const auto model = read_model(weights_file);
  if (!model) return failure(model.error());
  return std::make_unique<OthelloSearcher>(**model, table_bytes);
}

}  // namespace flipfive::othello
