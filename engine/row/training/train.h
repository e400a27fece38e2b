// Fits the network of one k-in-a-row variant to self-play games.
#pragma once

#include <cstdint>
#include <vector>

#include "core/result.h"
#include "training/job.h"

namespace flipfive::row {

/// Returns a sealed weights file. With no samples it holds the weights that training starts from.
Result<std::vector<uint8_t>> train(const TrainingJob& job);

}  // namespace flipfive::row
