// The points that Renju forbids to Black.
#pragma once

#include "row/grid.h"

namespace flipfive::row {

/// Whether Black on the empty `square` would make an overline, a double four or a double three
/// without making five. A three counts only if a move that is itself allowed turns it into a
/// straight four, so the test recurses: it tries stones on `grid` and leaves it as it was.
bool is_forbidden(Grid& grid, Square square);

}  // namespace flipfive::row
