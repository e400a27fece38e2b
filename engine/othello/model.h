// Everything that training fits and the weights file holds.
//
// A small network for each shape turns a pattern's code into a few numbers, its traits. The traits
// of all patterns and of the mover's mobility are summed, and a second small network, one for each
// number of empty squares, turns the sum into a score. The first networks run only at load, to fill
// tables, so their size costs the search nothing, and rare codes get sensible values.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "core/result.h"
#include "othello/patterns.h"

namespace flipfive::othello {

constexpr int kTraitCount = 8;
constexpr int kShapeUnits = 64;
constexpr int kHeadUnits = 16;
constexpr int kMobilities = 24;  // more moves count as the last
constexpr int kPhases = 61;      // by empty squares; more count as the last
constexpr int kSpreadTerms = 8;
constexpr int kNoMirror = -1;  // for a shape with no symmetry
/// The networks' outputs are in this many discs, which keeps their weights near 1.
constexpr float kDiscsPerOutput = 16;

using Traits = std::array<float, kTraitCount>;
using ShapeUnits = std::array<float, kShapeUnits>;
using HeadUnits = std::array<float, kHeadUnits>;

template <size_t kSize>
void add_scaled(std::array<float, kSize>& sum, const std::array<float, kSize>& term, float scale) {
  std::array<float, kSize> result;
  for (size_t i = 0; i < kSize; ++i) result[i] = sum[i] + term[i] * scale;
  sum = result;
}

/// A shape's network reads a code as two halves, each of which selects a row of `Model::halves`.
struct Halves {
  int low_codes = 0;
  int first_low_row = 0;
  int first_high_row = 0;
  int end_row = 0;

  constexpr int low_row(int code) const { return first_low_row + code % low_codes; }
  constexpr int high_row(int code) const { return first_high_row + code / low_codes; }
};

inline constexpr auto kHalves = [] {
  std::array<Halves, kShapeCount> halves{};
  for (int shape = 0, row = 0; shape < kShapeCount; row = halves[shape++].end_row) {
    const int low = power_of_3((kShapes[shape].size() + 1) / 2);
    halves[shape] = {low, row, row + low, row + low + kShapes[shape].codes() / low};
  }
  return halves;
}();

struct Head {
  std::array<HeadUnits, kTraitCount> inputs;
  HeadUnits biases;
  HeadUnits outputs;
  float bias;
};

/// Nothing but floats, so that it can be stored and optimised as one array.
struct Model {
  std::array<ShapeUnits, kHalves.back().end_row> halves;
  std::array<std::array<Traits, kShapeUnits>, kShapeCount> shape_outputs;
  std::array<Traits, kMobilities> mobility;
  std::array<Head, kPhases> heads;
  std::array<float, kSpreadTerms> spread;  // see probcut.h

  std::span<float> numbers() { return {halves[0].data(), sizeof(Model) / sizeof(float)}; }

  [[gnu::always_inline]] ShapeUnits shape_units(int shape, int code) const {
    const ShapeUnits& low = halves[kHalves[shape].low_row(code)];
    const ShapeUnits& high = halves[kHalves[shape].high_row(code)];
    ShapeUnits units;
    for (int i = 0; i < kShapeUnits; ++i) units[i] = std::max(low[i] + high[i], 0.F);
    return units;
  }
  /// A symmetric shape's network sees both the code and its mirror image, so that they score alike.
  Traits shape_traits(int shape, int code, int mirror) const;
};

/// For each code of a shape, the code of its mirror image, or kNoMirror.
std::vector<int> mirror_codes(int shape);

std::vector<uint8_t> write_model(Model& model);
Result<std::unique_ptr<Model>> read_model(std::span<const uint8_t> weights_file);

}  // namespace flipfive::othello
