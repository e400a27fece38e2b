#include "othello/evaluator.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace flipfive::othello {

namespace {

// Bits after the point: traits and units reach 32 before they overflow, and weights 8.
constexpr int kTraitBits = 10;
constexpr int kWeightBits = 12;
constexpr int kOutputBits = kTraitBits + kWeightBits;
static_assert(kDiscsPerOutput * kDisc == 1 << kTraitBits);

int32_t fixed(float number, int bits, float limit = INT16_MAX) {
  return static_cast<int32_t>(std::rint(std::clamp(number * float(1 << bits), -limit, limit)));
}

}  // namespace

Evaluator::Evaluator(const Model& model) : traits_(kFirstCode.back()) {
  for (int shape = 0; shape < kShapeCount; ++shape) {
    PackedTraits* table = &traits_[kFirstCode[shape]];
    const auto mirrors = mirror_codes(shape);
    for (int code = 0, codes = kShapes[shape].codes(); code < codes; ++code) {
      const int mirror = mirrors[code];
      table[code] = mirror != kNoMirror && mirror < code
                        ? table[mirror]
                        : pack(model.shape_traits(shape, code, mirror));
    }
  }
  for (int moves = 0; moves < kMobilities; ++moves) mobility_[moves] = pack(model.mobility[moves]);
  for (int phase = 0; phase < kPhases; ++phase) heads_[phase] = pack(model.heads[phase]);
}

Evaluator::PackedTraits Evaluator::pack(const Traits& traits) {
  const auto half = [&](int first) {
    return __builtin_convertvector(load<F32x4>(&traits[first]) * float{1 << kTraitBits}, I32x4);
  };
  return {narrow(half(0), half(4))};
}

Evaluator::PackedHead Evaluator::pack(const Head& head) {
  constexpr float kBiasLimit = 1 << 30;
  PackedHead packed{};
  for (int unit = 0; unit < kHeadUnits; ++unit) {
    for (int trait = 0; trait < kTraitCount; ++trait) {
      packed.inputs[trait / 2][unit / 4][unit % 4 * 2 + trait % 2] =
          fixed(head.inputs[trait][unit], kWeightBits);
    }
    packed.biases[unit / 4][unit % 4] = fixed(head.biases[unit], kOutputBits, kBiasLimit);
    packed.outputs[unit / 8][unit % 8] = fixed(head.outputs[unit], kWeightBits);
  }
  packed.bias = fixed(head.bias, kOutputBits, kBiasLimit);
  return packed;
}

[[gnu::noinline]] int Evaluator::evaluate_pass(const Node& node) const {
  const Node passed = node.passed();
  return passed.moves == 0 ? node.board.final_score() * kDisc : -evaluate(passed);
}

[[gnu::noinline]] int Evaluator::evaluate(const Node& node) const {
  if (node.moves == 0) return evaluate_pass(node);
  I16x8 sum = mobility_[std::min(std::popcount(node.moves), kMobilities - 1)].lanes;
  const PackedTraits* table = traits_.data();
  // V8 puts off all arithmetic until a store needs it, and would spill every load meanwhile.
  [[maybe_unused]] volatile I16x8 flushed;
  const auto add = [&]<int kIndex>() {
    sum += (table + node.codes[kIndex])[kFirstCode[kPatterns[kIndex].shape]].lanes;
    if constexpr (kIndex % 8 == 5) flushed = sum;
  };
  [&]<int... kIndex>(std::integer_sequence<int, kIndex...>) {
    (add.template operator()<kIndex>(), ...);
  }(std::make_integer_sequence<int, kPatternCount>());
  const auto pairs = I32x4(sum);

  const PackedHead& head = heads_[std::min(node.empties, kPhases - 1)];
  I32x4 units[kHeadUnits / 4];
  for (int i = 0; i < kHeadUnits / 4; ++i) {
    units[i] = head.biases[i];
    for (int pair = 0; pair < kTraitCount / 2; ++pair) {
      units[i] += dot_pairs(I16x8(I32x4{} + pairs[pair]), head.inputs[pair][i]);
    }
    flushed = I16x8(units[i]);
  }
  I32x4 total{};
  for (int i = 0; i < kHeadUnits / 8; ++i) {
    const I16x8 active = narrow(units[2 * i] >> kWeightBits, units[2 * i + 1] >> kWeightBits);
    total += dot_pairs(active > 0 ? active : I16x8{}, head.outputs[i]);
  }
  const int value = (total[0] + total[1] + total[2] + total[3] + head.bias) >> kWeightBits;
  return std::clamp(value, kDisc - kMaxValue, kMaxValue - kDisc);
}

}  // namespace flipfive::othello
