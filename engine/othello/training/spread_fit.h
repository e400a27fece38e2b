// Fits ProbCut's spreads: how far the model's searches of different depths disagree.
#pragma once

#include <span>

#include "othello/training/learner.h"

namespace flipfive::othello {

/// Searches each example for some milliseconds. With none to search, the spreads stay as they are.
void fit_spread(Model& model, std::span<const Example> examples);

}  // namespace flipfive::othello
