#include "othello/training/learner.h"

#include <algorithm>
#include <cmath>

namespace flipfive::othello {

namespace {

// Errors beyond this many discs pull no harder (Huber's loss).
constexpr float kLargestPull = 6;
constexpr float kDecay = 0.05F;

}  // namespace

std::unique_ptr<Model> untrained_model(Random& random) {
  auto model = std::make_unique<Model>();
  const auto scatter = [&](auto& numbers, double width) {
    for (float& number : numbers) number = static_cast<float>((2 * random.unit() - 1) * width);
  };
  // Each row starts as a sum over its squares, so that like codes start alike.
  const auto scatter_half = [&](int first_row, int end_row) {
    for (int place = 1; place < end_row - first_row; place *= 3) {
      std::array<ShapeUnits, 3> digits;
      for (ShapeUnits& digit : digits) scatter(digit, 0.2);
      for (int row = first_row; row < end_row; ++row) {
        add_scaled(model->halves[row], digits[(row - first_row) / place % 3], 1);
      }
    }
  };
  for (int shape = 0; shape < kShapeCount; ++shape) {
    scatter_half(kHalves[shape].first_low_row, kHalves[shape].first_high_row);
    scatter_half(kHalves[shape].first_high_row, kHalves[shape].end_row);
    for (Traits& outputs : model->shape_outputs[shape]) scatter(outputs, 0.01);
  }
  Head head{};
  for (HeadUnits& inputs : head.inputs) scatter(inputs, 0.5);
  scatter(head.outputs, 0.4);
  model->heads.fill(head);
  model->spread[0] = 0.5;
  return model;
}

Learner::Learner(Model& model) : model_(model), slot_numbers_(kFirstCode.back(), -1) {
  for (int shape = 0; shape < kShapeCount; ++shape) mirrors_[shape] = mirror_codes(shape);
}

double Learner::learn(std::span<const Example> batch, float rate) {
  double squared_errors = 0;
  for (const Example& example : batch) {
    const float error = learn_example(example);
    squared_errors += error * error;
  }

  const auto each_output = [](auto visit) {
    for (int shape = 0; shape < kShapeCount; ++shape) {
      for (int unit = 0; unit < kShapeUnits; ++unit) {
        for (int trait = 0; trait < kTraitCount; ++trait) visit(shape, unit, trait);
      }
    }
  };
  each_output([&](int shape, int unit, int trait) {
    outputs_[shape][trait][unit] = model_.shape_outputs[shape][unit][trait];
  });
  for (const Slot& slot : slots_) {
    learn_code(slot.shape, slot.code, slot.gradient);
    slot_numbers_[kFirstCode[slot.shape] + slot.code] = -1;
    const int mirror = mirrors_[slot.shape][slot.code];
    if (mirror == kNoMirror) continue;
    learn_code(slot.shape, mirror, slot.gradient);
    slot_numbers_[kFirstCode[slot.shape] + mirror] = -1;
  }
  slots_.clear();
  each_output([&](int shape, int unit, int trait) {
    gradient_->shape_outputs[shape][unit][trait] = output_gradients_[shape][trait][unit];
  });
  output_gradients_ = {};

  step(rate);
  return squared_errors;
}

inline int Learner::slot_of(int shape, int code) {
  int& number = slot_numbers_[kFirstCode[shape] + code];
  if (number >= 0) return number;
  number = static_cast<int>(slots_.size());
  const int mirror = mirrors_[shape][code];
  if (mirror != kNoMirror) slot_numbers_[kFirstCode[shape] + mirror] = number;
  slots_.push_back({model_.shape_traits(shape, code, mirror), {}, shape, code});
  return number;
}

float Learner::learn_example(const Example& example) {
  const Codes codes(example.board);
  const int mobility = std::min(std::popcount(example.board.moves()), kMobilities - 1);
  const int phase = std::min(example.board.empties(), kPhases - 1);

  std::array<int, kPatternCount> slots;
  for (int i = 0; i < kPatternCount; ++i) slots[i] = slot_of(kPatterns[i].shape, codes[i]);
  Traits traits = model_.mobility[mobility];
  for (const int slot : slots) add_scaled(traits, slots_[slot].traits, 1);

  const Head& head = model_.heads[phase];
  HeadUnits units = head.biases;
  for (int i = 0; i < kTraitCount; ++i) add_scaled(units, head.inputs[i], traits[i]);
  for (float& unit : units) unit = std::max(unit, 0.F);
  float output = head.bias;
  for (int unit = 0; unit < kHeadUnits; ++unit) output += units[unit] * head.outputs[unit];

  const float error = output * kDiscsPerOutput - example.discs;
  const float pull = std::clamp(error, -kLargestPull, kLargestPull);
  Head& head_gradient = gradient_->heads[phase];
  head_gradient.bias += pull;
  add_scaled(head_gradient.outputs, units, pull);
  HeadUnits unit_gradient;
  for (int unit = 0; unit < kHeadUnits; ++unit) {
    unit_gradient[unit] = units[unit] > 0 ? head.outputs[unit] * pull : 0;
  }
  add_scaled(head_gradient.biases, unit_gradient, 1);
  Traits trait_gradient{};
  for (int i = 0; i < kTraitCount; ++i) {
    add_scaled(head_gradient.inputs[i], unit_gradient, traits[i]);
    for (int unit = 0; unit < kHeadUnits; ++unit) {
      trait_gradient[i] += head.inputs[i][unit] * unit_gradient[unit];
    }
  }
  add_scaled(gradient_->mobility[mobility], trait_gradient, 1);
  for (const int slot : slots) add_scaled(slots_[slot].gradient, trait_gradient, 1);
  return error;
}

void Learner::learn_code(int shape, int code, const Traits& gradient) {
  const ShapeUnits units = model_.shape_units(shape, code);
  ShapeUnits unit_gradient{};
  for (int trait = 0; trait < kTraitCount; ++trait) {
    add_scaled(output_gradients_[shape][trait], units, gradient[trait]);
    add_scaled(unit_gradient, outputs_[shape][trait], gradient[trait]);
  }
  for (int unit = 0; unit < kShapeUnits; ++unit) {
    unit_gradient[unit] = units[unit] > 0 ? unit_gradient[unit] : 0;
  }
  add_scaled(gradient_->halves[kHalves[shape].low_row(code)], unit_gradient, 1);
  add_scaled(gradient_->halves[kHalves[shape].high_row(code)], unit_gradient, 1);
}

void Learner::step(float rate) {
  constexpr float kMeanMemory = 0.9F;
  constexpr float kSquareMemory = 0.99F;
  constexpr float kTiny = 1e-12F;  // keeps unused weights' means out of the slow subnormal range
  ++steps_;
  const float unbiased_rate =
      rate * std::sqrt(1 - std::pow(kSquareMemory, steps_)) / (1 - std::pow(kMeanMemory, steps_));
  const auto weights = model_.numbers();
  const auto gradients = gradient_->numbers();
  const auto means = mean_->numbers();
  const auto squares = mean_square_->numbers();
  for (size_t i = 0; i < weights.size() - kSpreadTerms; ++i) {
    const float gradient = gradients[i] + kTiny;
    gradients[i] = 0;
    means[i] += (1 - kMeanMemory) * (gradient - means[i]);
    squares[i] += (1 - kSquareMemory) * (gradient * gradient - squares[i]);
    weights[i] -=
        unbiased_rate * means[i] / (std::sqrt(squares[i]) + 1) + rate * kDecay * weights[i];
  }
}

}  // namespace flipfive::othello
