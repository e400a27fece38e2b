// What the `train` command hands to a game's trainer.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/variant.h"

namespace flipfive {

struct TrainingJob {
  Variant variant;                   // whose weights to fit
  std::vector<std::string> samples;  // paths of self-play files
  std::vector<uint8_t> start;        // a weights file to resume from; empty for none
  int epochs = 1;
  std::optional<double> rate;  // the learning rate, if not the trainer's own
  uint64_t seed = 1;
  std::function<void(std::string_view)> log = [](std::string_view) {};
};

}  // namespace flipfive
