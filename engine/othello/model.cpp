#include "othello/model.h"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "search/weights_file.h"

namespace flipfive::othello {

namespace {
constexpr WeightsFormat kFormat{"othello", 1};
// Each number is stored in 16 bits as a multiple of this: all low bytes, then all high bytes,
// which gzip packs better.
constexpr float kStep = 1.0F / 2048;

// Loading runs this 226,000 times. As a function of its own V8 soon swaps in optimised code for it.
[[gnu::noinline]] Traits run_shape_network(const Model& model, int shape, int code) {
  using Vector [[gnu::vector_size(sizeof(Traits))]] = float;
  const ShapeUnits units = model.shape_units(shape, code);
  Vector sums[4] = {};  // four, so that no addition waits for the one before
  for (int unit = 0; unit < kShapeUnits; unit += 4) {
    for (int i = 0; i < 4; ++i) {
      Vector outputs;
      std::memcpy(&outputs, &model.shape_outputs[shape][unit + i], sizeof outputs);
      sums[i] += outputs * units[unit + i];
    }
  }
  sums[0] = (sums[0] + sums[1]) + (sums[2] + sums[3]);
  return load<Traits>(&sums[0]);
}

}  // namespace

Traits Model::shape_traits(int shape, int code, int mirror) const {
  Traits traits = run_shape_network(*this, shape, code);
  if (mirror != kNoMirror) add_scaled(traits, run_shape_network(*this, shape, mirror), 1);
  return traits;
}

std::vector<int> mirror_codes(int shape) {
  const Shape& form = kShapes[shape];
  for (int symmetry = 1; symmetry < 8; ++symmetry) {
    std::array<int, 64> place_values{};
    bool moves_a_square = false;
    for (int digit = 0; digit < form.size(); ++digit) {
      place_values[form.square(digit, symmetry)] = power_of_3(digit);
      moves_a_square |= form.square(digit, symmetry) != form.square(digit);
    }
    if (form.squares(symmetry) != form.squares() || !moves_a_square) continue;

    std::vector<int> mirrors(form.codes());
    for (int digit = 0, known = 1; digit < form.size(); ++digit, known *= 3) {
      for (int code = known; code < 3 * known; ++code) {
        mirrors[code] = mirrors[code - known] + place_values[form.square(digit)];
      }
    }
    return mirrors;
  }
  return std::vector<int>(form.codes(), kNoMirror);
}

std::vector<uint8_t> write_model(Model& model) {
  const auto numbers = model.numbers();
  std::vector<uint8_t> payload(2 * numbers.size());
  for (size_t i = 0; i < numbers.size(); ++i) {
    const long steps = std::clamp<long>(std::lround(numbers[i] / kStep), INT16_MIN, INT16_MAX);
    payload[i] = static_cast<uint8_t>(steps);
    payload[numbers.size() + i] = static_cast<uint8_t>(steps >> 8);
  }
  return seal_weights(kFormat, payload);
}

Result<std::unique_ptr<Model>> read_model(std::span<const uint8_t> weights_file) {
  const auto payload = open_weights(kFormat, weights_file);
  if (!payload) return failure(payload.error());
  auto model = std::make_unique<Model>();
  const auto numbers = model->numbers();
  if (payload->size() != 2 * numbers.size()) {
    return failure("the othello weights have the wrong size for their version");
  }
  for (size_t i = 0; i < numbers.size(); ++i) {
    numbers[i] = kStep * static_cast<int16_t>((*payload)[i] | (*payload)[numbers.size() + i] << 8);
  }
  return model;
}

}  // namespace flipfive::othello
