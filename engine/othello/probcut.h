// ProbCut: a shallow search stands in for a deep one when its value is far enough from the window.
// How far follows from the spread of their difference, which training fits.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "othello/model.h"
#include "othello/node.h"

namespace flipfive::othello {

/// How many spreads a shallow value must clear at each level of selectivity, in sixteenths.
constexpr int kConfidence[] = {12, 19, 28, 40};
constexpr uint8_t kMidgameLevel = 1;
/// The level that cuts nothing, and so proves its results.
constexpr uint8_t kCertain = 4;

/// The depth that stands in for `depth`. It has the same parity, since values swing with the mover.
constexpr int shallow_depth(int depth) { return depth <= 3 ? 0 : depth / 5 * 2 + depth % 2; }

/// The spread in units of kDiscsPerOutput is the sum of these, each times its Model::spread.
constexpr std::array<float, kSpreadTerms> spread_terms(int empties, int shallow, int deep) {
  const float early = empties / 32.F;
  const float blind = 4.F / (shallow + 4);
  const float gap = static_cast<float>(deep - shallow) / (deep - shallow + 4);
  return {1, early, early * early, blind, gap, gap * early, gap * blind, blind * early};
}

class Spreads {
 public:
  explicit Spreads(const Model& model) {
    for (int empties = 0; empties <= 64; ++empties) {
      for (int depth = 1; depth <= empties; ++depth) {
        const auto spread = [&](int shallow) {
          const auto terms = spread_terms(empties, shallow, depth);
          float sum = 0;
          for (int i = 0; i < kSpreadTerms; ++i) sum += terms[i] * model.spread[i];
          return static_cast<int16_t>(std::clamp(sum * kDiscsPerOutput, 1.F, 32.F) * kDisc);
        };
        table_[empties][depth] = {spread(0), spread(shallow_depth(depth))};
      }
    }
  }

  /// Standard deviations from the value at some depth, in kDisc units.
  struct Spread {
    int16_t of_evaluation;
    int16_t of_shallow_search;
  };
  Spread at(int empties, int depth) const { return table_[empties][depth]; }

 private:
  std::array<std::array<Spread, 65>, 65> table_{};
};

}  // namespace flipfive::othello
