// The network sees a long line only once it is well under way. Until then, this gives play a plan.
#pragma once

#include "row/board.h"
#include "row/evaluator.h"

namespace flipfive::row {

/// Up to `most` for each empty point, by the windows through it that either side could still fill,
/// each of which counts twice as much for every stone in it.
MoveBonuses weigh_prospects(const Board& board, int most);

}  // namespace flipfive::row
