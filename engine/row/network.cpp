#include "row/network.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>

namespace flipfive::row {

namespace {

// Each output adds its terms in the same order at any vector width, so all builds agree exactly.
template <int Inputs, int Outputs>
std::array<float, Outputs> apply(const Layer<Inputs, Outputs>& layer, const float* inputs) {
  using Row [[gnu::vector_size(Outputs * sizeof(float))]] = float;
  Row sums;
  std::memcpy(&sums, layer.biases.data(), sizeof sums);
  for (int i = 0; i < Inputs; ++i) {
    Row weights;
    std::memcpy(&weights, layer.weights[i].data(), sizeof weights);
    sums += weights * inputs[i];
  }
  std::array<float, Outputs> outputs;
  std::memcpy(outputs.data(), &sums, sizeof sums);
  return outputs;
}

template <size_t Count>
std::array<float, Count> rectify(std::array<float, Count> values) {
  for (float& value : values) value = value < 0 ? 0 : value;
  return values;
}

}  // namespace

int offset_index(Square from, Square to) {
  const auto [low, high] = std::minmax(
      {std::abs(from / kStride - to / kStride), std::abs(from % kStride - to % kStride)});
  return high > kNearby ? 0 : high * (high + 1) / 2 + low;
}

float Activations::run_value(const Heads& heads) {
  first = rectify(apply(heads.first, pooled.data()));
  second = rectify(apply(heads.second, first.data()));
  return apply(heads.value, second.data())[0];
}

void Activations::run_policy(const Heads& heads) { policy = apply(heads.policy, first.data()); }

}  // namespace flipfive::row
