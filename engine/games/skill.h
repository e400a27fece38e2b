// The levels. A weak level errs as people do: it looks less far, overlooks some moves altogether,
// and settles for one that is nearly as good. Only the top level reads the clock, so the others
// play alike on every device.
#pragma once

#include "core/game.h"
#include "core/random.h"
#include "search/host.h"
#include "search/limits.h"
#include "search/searcher.h"

namespace flipfive {

/// Searches as `limits.level` would, and puts the move that it picks first.
Report play_at_level(Searcher& searcher, const Game& game, Limits limits, Random& random,
                     Host& host);

}  // namespace flipfive
