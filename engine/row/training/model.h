// The network in floating point, with its gradients and the Adam optimiser.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/random.h"
#include "row/network.h"
#include "row/training/examples.h"

namespace flipfive::row {

/// Sums over the examples seen.
struct Losses {
  double value = 0;   // cross entropy above that of the target itself
  double policy = 0;  // cross entropy
  int values = 0;
  int policies = 0;
};

/// Small random weights, and one channel that makes threats good and likely moves, so that
/// self-play has somewhere to start.
std::unique_ptr<Network> starting_network(Random& random);

class Model {
 public:
  explicit Model(const Network& start);

  /// The weights as the engine would use them.
  const Network& network() const { return *network_; }

  /// Adds an example's losses and, if it is to be learned, its gradients.
  void run(const Example& example, std::span<const ExamplePoint> points, bool learn,
           Losses& losses);
  /// Applies the gradients gathered since the last step.
  void step(float rate);

 private:
  using Half [[gnu::vector_size(kHalf * sizeof(float)), gnu::aligned(64)]] = float;
  struct Row {
    Half own{};
    Half other{};
  };
  struct Moments {
    std::vector<float> mean;
    std::vector<float> square;
  };

  void back_through_heads(float value_error, Row& policy_error, Row& pooled_error);
  void descend(std::span<float> gradients, Moments& moments, float rate) const;
  void round_embeddings();

  std::array<FeatureFacts, kFeatures> facts_ = describe_features();
  std::unique_ptr<Network> network_;
  std::vector<Row> embeddings_;
  std::vector<Row> rounded_;    // the forward pass sees the rounding that the engine will
  std::vector<Row> gradients_;  // one for each feature, then for each group of features
  Heads head_gradients_{};
  Moments embedding_moments_;
  Moments head_moments_;
  int steps_ = 0;

  std::vector<Row> active_;
  Activations activations_{};
};

}  // namespace flipfive::row
