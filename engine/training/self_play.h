// The engine playing itself, for training data. A game depends only on the settings, the weights
// and its number, so an interrupted run resumes into the very file that a whole run would write.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "games/engine.h"
#include "training/samples.h"

namespace flipfive {

struct SelfPlay {
  std::vector<Variant> variants;  // taken in turn
  Limits limits;
  int least_random_plies = 2;
  int most_random_plies = 10;
  double noise = 0;                // the chance that another move is played instead of the best
  std::optional<int> noise_level;  // whose move that is; without a level, a random one
  int exact_empties = 0;  // positions with no more empty points are solved, and get no noise
  int most_plies = 200;
  uint64_t seed = 1;
};

Result<Sample> play_sample(Engine& engine, const SelfPlay& settings, int number);

/// Adds games to the file until it holds `games`, calling `progress` with the count after each.
Result<void> write_samples(Engine& engine, const SelfPlay& settings, const std::string& path,
                           int games, const std::function<void(int)>& progress);

}  // namespace flipfive
