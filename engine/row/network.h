// The network that values positions and ranks moves.
//
// Each empty point adds up an embedding of each of its lines for each side, and rectifies the sum.
// The sum of all points feeds two small dense layers for the value. The first of them also yields
// the weights by which each point's own channels become its logit as a move. Nothing depends on
// where a point is, so a network serves boards of any size and all their symmetries.
#pragma once

#include <array>
#include <cstdint>

#include "row/grid.h"
#include "row/shapes.h"

namespace flipfive::row {

/// Half of an embedding is the line as its owner sees it, and half as the other side does.
constexpr int kHalf = 32;
constexpr int kChannels = 2 * kHalf;
constexpr int kHidden = 32;
constexpr int kSecondHidden = 16;
/// Embeddings are stored in these parts of one.
constexpr int kEmbeddingScale = 128;
/// Brings the sum over all points near to one.
constexpr float kPoolScale = 1.0F / 16;

/// A move within this many steps of one of the last two moves has a bias for its offset.
constexpr int kNearby = kMargin - 1;
constexpr int kOffsets = (kNearby + 1) * (kNearby + 2) / 2;
/// The same for all eight symmetric offsets; 0 when the squares are not nearby.
int offset_index(Square from, Square to);

template <int Inputs, int Outputs>
struct Layer {
  std::array<std::array<float, Outputs>, Inputs> weights;
  std::array<float, Outputs> biases;
};

struct Heads {
  Layer<kChannels, kHidden> first;
  Layer<kHidden, kSecondHidden> second;
  Layer<kSecondHidden, 1> value;
  Layer<kHidden, kChannels> policy;
  std::array<std::array<float, kOffsets>, 2> offset_biases;  // by the age of the move
};

/// One pass through the heads, with the side to move's half of the channels first.
struct Activations {
  std::array<float, kChannels> pooled;
  std::array<float, kHidden> first;
  std::array<float, kSecondHidden> second;
  std::array<float, kChannels> policy;

  /// From `pooled` to the log odds that the side to move wins.
  float run_value(const Heads& heads);
  /// Fills `policy`, after `run_value`.
  void run_policy(const Heads& heads);
};

struct alignas(64) Channels : std::array<int16_t, kChannels> {};

struct Network {
  /// Those of idle lines are never positive, so that open space adds nothing on any size of board.
  std::array<Channels, kFeatures> embeddings;
  Heads heads;
};

}  // namespace flipfive::row
