// Fits a model's networks to examples by gradient descent (AdamW).
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/random.h"
#include "othello/model.h"

namespace flipfive::othello {

struct Example {
  Board board;  // the side to move has a legal move
  float discs;  // the value to learn
};

/// Small random weights to begin with.
std::unique_ptr<Model> untrained_model(Random& random);

class Learner {
 public:
  explicit Learner(Model& model);

  /// Takes one step towards a batch of examples. Returns the sum of their squared errors in discs.
  double learn(std::span<const Example> batch, float rate);

 private:
  // A code that the batch holds. Its shape's network runs once for it, however often it occurs.
  struct Slot {
    Traits traits;
    Traits gradient;
    int shape;
    int code;
  };

  int slot_of(int shape, int code);
  float learn_example(const Example& example);
  void learn_code(int shape, int code, const Traits& gradient);
  void step(float rate);

  Model& model_;
  std::unique_ptr<Model> gradient_ = std::make_unique<Model>();
  std::unique_ptr<Model> mean_ = std::make_unique<Model>();
  std::unique_ptr<Model> mean_square_ = std::make_unique<Model>();
  int steps_ = 0;

  std::array<std::vector<int>, kShapeCount> mirrors_;
  std::vector<int> slot_numbers_;  // by kFirstCode and code; -1 for none
  std::vector<Slot> slots_;
  // Model::shape_outputs and its gradient by trait, the order that vectorises on the way back.
  using Transposed = std::array<std::array<ShapeUnits, kTraitCount>, kShapeCount>;
  Transposed outputs_{};
  Transposed output_gradients_{};
};

}  // namespace flipfive::othello
