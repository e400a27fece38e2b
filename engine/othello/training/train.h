// Makes Othello's weights from self-play games.
#pragma once

#include <cstdint>
#include <vector>

#include "core/result.h"
#include "training/job.h"

namespace flipfive::othello {

/// A sealed weights file. With no samples and no start, the weights are untrained.
Result<std::vector<uint8_t>> train(const TrainingJob& job);

}  // namespace flipfive::othello
