#include "games/engine.h"

#include <algorithm>
#include <string>

#include "games/skill.h"
#include "othello/searcher.h"
#include "row/searcher.h"
#include "search/driver.h"

namespace flipfive {

namespace {

Result<void> check(const Game& game, const Limits& limits) {
  if (game.outcome()) return failure("the game is over, so there is no move to search for");
  if (limits.level && (*limits.level < 1 || *limits.level > kTopLevel)) {
    return failure("the level must be from 1 to 10");
  }
  if (limits.level && limits.exact) return failure("a search has a level or is exact, not both");
  if (limits.lines < 1 || limits.depth.value_or(1) < 1) {
    return failure("the depth and the number of lines must be at least 1");
  }
  for (const Point move : limits.moves) {
    if (const Refusal refusal = game.check(move); refusal != Refusal::kNone) {
      return failure(std::string("a move to consider ") + refusal_text(refusal));
    }
    if (std::ranges::count(limits.moves, move) > 1) {
      return failure(game.variant().point_name(move) + " is listed twice among the moves");
    }
  }
  return {};
}

}  // namespace

Result<void> Engine::load(const Variant& variant, std::span<const uint8_t> weights_file,
                          size_t table_bytes) {
  auto& slot = searchers_[family(variant)];
  slot.reset();  // first, so that two tables are never held at once
  const auto make = variant.is_othello() ? othello::make_searcher : row::make_searcher;
  auto searcher = make(weights_file, table_bytes);
  if (!searcher) return failure(searcher.error());
  slot = std::move(*searcher);
  return {};
}

Result<Report> Engine::search(const Game& game, const Limits& limits, Host& host) {
  if (!is_loaded(game.variant())) return failure("no weights for " + game.variant().name());
  if (const auto checked = check(game, limits); !checked) return failure(checked.error());
  Searcher& searcher = *searchers_[family(game.variant())];

  const bool unlimited = !limits.time_ms && !limits.depth && !limits.nodes;
  const bool plays = !limits.exact && (limits.level || limits.seed || unlimited);
  if (!plays) return deepen(searcher, game, limits, host);
  // Mixed with the move number, or one seed would repeat the same slip all game long.
  Random random(limits.seed ? Random(*limits.seed).next() + game.moves().size() : random_.next());
  return play_at_level(searcher, game, limits, random, host);
}

void Engine::clear() {
  for (const auto& searcher : searchers_) {
    if (searcher) searcher->clear();
  }
}

}  // namespace flipfive
