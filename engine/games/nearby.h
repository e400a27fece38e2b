// The moves that a person would look at.
#pragma once

#include <vector>

#include "core/game.h"

namespace flipfive {

/// The legal moves within `distance` rows and columns of a stone, or of the centre of an empty
/// board. Where there are none, all legal moves.
std::vector<Point> nearby_moves(const Game& game, int distance);

}  // namespace flipfive
