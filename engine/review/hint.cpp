#include "review/hint.h"

#include <algorithm>

namespace flipfive {

namespace {

// A node costs more on a larger board and with longer lines, and advice should come as soon.
uint64_t row_nodes(const Variant& variant) {
  constexpr uint64_t kGomokuNodes = 20'000;
  constexpr int kGomokuCost = 15 * 5;
  const int cost = std::max(variant.width, variant.height) * variant.length;
  return kGomokuNodes * kGomokuCost / std::max(cost, kGomokuCost);
}

}  // namespace

Hint explain(const Game& game, const Line& line) {
  Hint hint{line,
            game.variant().is_othello() ? othello_reasons(game, line) : row_reasons(game, line)};
  if (line.score == Score{Score::Kind::kExact, 0}) hint.reasons.push_back({"holds-draw"});
  if (game.legal_moves().size() == 1) hint.reasons.insert(hint.reasons.begin(), {"only-move"});
  if (hint.reasons.empty()) hint.reasons.push_back({"best-chance"});
  return hint;
}

Limits advice_limits(const Game& game, int effort) {
  constexpr int kExactEmpties = 18;
  constexpr uint64_t kOthelloNodes = 250'000;
  if (!game.variant().is_othello()) return {.nodes = row_nodes(game.variant()) * effort};
  if (game.position().count(Cell::kEmpty) <= kExactEmpties) return {.exact = true};
  return {.nodes = kOthelloNodes * effort};
}

Result<Hint> find_hint(Engine& engine, const Game& game, Host& host) {
  constexpr int kEffort = 8;
  const auto report = engine.search(game, advice_limits(game, kEffort), host);
  if (!report) return failure(report.error());
  return explain(game, report->best());
}

}  // namespace flipfive
