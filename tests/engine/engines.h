// An engine with the shipped weights and small tables.
#pragma once

#include <algorithm>

#include "games.h"
#include "games/engine.h"
#include "weights/built_in.h"

namespace flipfive::testing {

inline Engine loaded_engine() {
  Engine engine;
  for (const char* name : {"othello", "gomoku"}) {
    const Variant variant = *Variant::parse(name);
    REQUIRE(engine.load(variant, built_in_weights(variant), size_t{1} << 18).has_value());
  }
  return engine;
}

inline Report search(Engine& engine, const Game& game, const Limits& limits) {
  Host host;
  const auto report = engine.search(game, limits, host);
  REQUIRE_MESSAGE(report.has_value(), report.error());
  return *report;
}

inline bool is_legal_line(const Game& game, const std::vector<Point>& moves) {
  const auto copy = game.clone();
  return std::ranges::all_of(moves, [&](Point move) { return copy->play(move) == Refusal::kNone; });
}

}  // namespace flipfive::testing
