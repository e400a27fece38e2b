// Iterative deepening under limits, for any game.
#pragma once

#include "core/game.h"
#include "search/host.h"
#include "search/limits.h"
#include "search/searcher.h"

namespace flipfive {

/// Deepens until a limit is met or every line is settled. The game must be unfinished. However soon
/// it is stopped, the report holds a legal move. Lines come best first.
Report deepen(Searcher& searcher, const Game& game, const Limits& limits, Host& host);

}  // namespace flipfive
