// The model in the form that the search uses: tables and 16-bit integers.
#pragma once

#include <array>
#include <vector>

#include "othello/model.h"
#include "othello/node.h"
#include "othello/simd.h"

namespace flipfive::othello {

class Evaluator {
 public:
  explicit Evaluator(const Model& model);

  /// The expected final disc difference for the side to move, in kDisc units. It is the same for
  /// all eight images of a position, and exact when the game is over.
  int evaluate(const Node& node) const;

 private:
  struct PackedHead {
    I16x8 inputs[kTraitCount / 2][kHeadUnits / 4];  // two traits by four units each
    I32x4 biases[kHeadUnits / 4];
    I16x8 outputs[kHeadUnits / 8];
    int32_t bias;
  };
  struct PackedTraits {
    I16x8 lanes;
  };

  int evaluate_pass(const Node& node) const;
  static PackedHead pack(const Head& head);
  static PackedTraits pack(const Traits& traits);

  std::vector<PackedTraits> traits_;  // by kFirstCode and code
  std::array<PackedTraits, kMobilities> mobility_;
  std::array<PackedHead, kPhases> heads_;
};

}  // namespace flipfive::othello
