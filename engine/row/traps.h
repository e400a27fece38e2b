// Where correct play draws, a search finds most moves equal. This tells them apart by what they are
// worth against an opponent who tries the natural replies in turn and may overlook any of them.
#pragma once

#include "row/alpha_beta.h"

namespace flipfive::row {

/// For the likeliest of `moves`, the value that the opponent's slips can be expected to add.
MoveBonuses weigh_traps(Board& board, Evaluator& evaluator, AlphaBeta& alpha_beta,
                        const SquareSet& moves, Budget& budget);

}  // namespace flipfive::row
