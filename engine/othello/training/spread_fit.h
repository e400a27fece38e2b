// Fits ProbCut's spreads: how far the model's searches of different depths disagree.
#pragma once

#include <span>

#include "othello/training/learner.h"

namespace flipfive::othello {

/// Searches the first few hundred of `examples`, which must be in random order.
void fit_spread(Model& model, std::span<const Example> examples);

}  // namespace flipfive::othello
