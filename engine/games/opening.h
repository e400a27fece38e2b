// Random first moves, for variety in play, matches and self-play.
#pragma once

#include <memory>

#include "core/game.h"
#include "core/random.h"
#include "games/engine.h"

namespace flipfive {

/// An unfinished game of up to `plies` random moves. Stones fall in a cluster anywhere on the
/// board.
std::unique_ptr<Game> random_opening(const Variant& variant, int plies, Random& random);

/// A random opening in which a short search favours neither side, or else the evenest one tried.
Result<std::unique_ptr<Game>> balanced_opening(Engine& engine, const Variant& variant,
                                               Random& random, Host& host);

}  // namespace flipfive
