// Counts the leaves of the game tree, to check and time move generation.
#pragma once

#include <cstdint>

#include "core/game.h"

namespace flipfive::tools {

/// A pass in Othello counts as a ply, and a game that ends sooner as one leaf.
uint64_t perft(Game& game, int depth);

}  // namespace flipfive::tools
