// The wrapper round every file of weights: which game, which layout, and a checksum.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/result.h"

namespace flipfive {

struct WeightsFormat {
  std::string_view game;  // `othello` or `row`
  uint32_t version = 0;   // of the payload's layout
};

std::vector<uint8_t> seal_weights(const WeightsFormat& format, std::span<const uint8_t> payload);

/// The payload inside `file`, or why the file cannot be used.
Result<std::span<const uint8_t>> open_weights(const WeightsFormat& format,
                                              std::span<const uint8_t> file);

}  // namespace flipfive
