#include "review/hint.h"

namespace flipfive {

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
  constexpr uint64_t kRowNodes = 20'000;
  if (!game.variant().is_othello()) return {.nodes = kRowNodes * effort};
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
