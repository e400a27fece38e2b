// A good move with its reasons.
#pragma once

#include <vector>

#include "games/engine.h"
#include "review/reasons.h"

namespace flipfive {

struct Hint {
  Line line;
  std::vector<Reason> reasons;  // never empty; the weightiest comes first
};

Hint explain(const Game& game, const Line& line);

/// Limits for advice, in nodes so that it is the same on every device. `effort` 1 takes some 30 ms.
Limits advice_limits(const Game& game, int effort);

Result<Hint> find_hint(Engine& engine, const Game& game, Host& host);

}  // namespace flipfive
