#include "row/training/model.h"

#include <algorithm>
#include <cmath>

namespace flipfive::row {

namespace {

constexpr float kPolicyWeight = 0.08F;
constexpr float kEmbeddingPace = 3;
constexpr float kMeanDecay = 0.9F;
constexpr float kSquareDecay = 0.995F;
constexpr float kSteadying = 1e-3F;      // Adam's epsilon, against gradients summed over a batch
constexpr float kLargestEmbedding = 24;  // eight of them fit in 16 bits

// A feature also moves with the groups it belongs to, so that rare lines learn from their kin: the
// same line for Renju's Black, its kind of line, and that kind for Renju's Black alone.
constexpr int kTwinGroups = kFeatures;
constexpr int kKindGroups = kTwinGroups + kPlainFeatures;
constexpr int kRestrictedGroups = kKindGroups + kKinds;
constexpr int kGroupsEnd = kRestrictedGroups + 2 * kKinds;
std::array<int, 3> groups_of(int feature, const FeatureFacts& facts) {
  return {kTwinGroups + feature % kPlainFeatures, kKindGroups + facts.kind,
          kRestrictedGroups + feature / kPlainFeatures * kKinds + facts.kind};
}

template <class T>
std::span<float> floats(T* first, size_t count = 1) {
  return {reinterpret_cast<float*>(first), count * sizeof(T) / sizeof(float)};
}

template <int Inputs, int Outputs>
void randomise(Layer<Inputs, Outputs>& layer, float scale, Random& random) {
  for (float& weight : floats(&layer.weights)) {
    weight = static_cast<float>(2 * random.unit() - 1) * scale;
  }
}

// Adds a layer's gradients, and its share of the error to that of its inputs.
template <int Inputs, int Outputs>
void back_through(const Layer<Inputs, Outputs>& layer, Layer<Inputs, Outputs>& gradients,
                  const float* __restrict inputs, const float* __restrict errors,
                  float* __restrict input_errors) {
  for (int j = 0; j < Outputs; ++j) gradients.biases[j] += errors[j];
  for (int i = 0; i < Inputs; ++i) {
    if (inputs[i] <= 0) continue;  // every input is rectified
    float sum = 0;
    for (int j = 0; j < Outputs; ++j) sum += layer.weights[i][j] * errors[j];
    for (int j = 0; j < Outputs; ++j) gradients.weights[i][j] += inputs[i] * errors[j];
    input_errors[i] += sum;
  }
}

double cross_entropy(double target, double chance) {
  constexpr double kTiny = 1e-9;
  return -target * std::log(chance + kTiny) - (1 - target) * std::log(1 - chance + kTiny);
}

}  // namespace

std::unique_ptr<Network> starting_network(Random& random) {
  auto network = std::make_unique<Network>();
  const auto facts = describe_features();
  constexpr int kSpread = kEmbeddingScale / 3;
  std::array<Channels, kKinds> kinds;
  for (Channels& kind : kinds) {
    for (int16_t& weight : kind) weight = random.below(2 * kSpread + 1) - kSpread;
  }
  for (int feature = 0; feature < kFeatures; ++feature) {
    Channels& embedding = network->embeddings[feature] = kinds[facts[feature].kind];
    if (facts[feature].idle) embedding.fill(-1);
    constexpr std::array kWorth = {0.2, 1.0, 1.0, 2.5, 2.0, 4.0, 4.0, 0.0};  // by LineThreat
    const double worth = facts[feature].idle ? 0 : kWorth[static_cast<int>(facts[feature].threat)];
    embedding[0] = static_cast<int16_t>(worth * kEmbeddingScale);
    embedding[kHalf] = 0;
  }
  Heads& heads = network->heads;
  randomise(heads.first, 0.15F, random);
  randomise(heads.second, 0.2F, random);
  randomise(heads.value, 0.05F, random);
  randomise(heads.policy, 0.01F, random);
  heads.first.biases.fill(0.1F);
  heads.second.biases.fill(0.1F);
  for (const int side : {0, 1}) {
    heads.first.weights[side * kHalf][side] = heads.second.weights[side][side] = 1;
    heads.value.weights[side][0] = side == 0 ? 0.6F : -0.5F;
    heads.policy.biases[side * kHalf] = side == 0 ? 1.0F : 0.7F;
  }
  return network;
}

Model::Model(const Network& start)
    : network_(std::make_unique<Network>(start)),
      embeddings_(kFeatures),
      rounded_(kFeatures),
      gradients_(kGroupsEnd),
      active_(kMaxSide * kMaxSide) {
  for (int feature = 0; feature < kFeatures; ++feature) {
    std::ranges::transform(start.embeddings[feature], floats(&embeddings_[feature]).begin(),
                           [](int16_t weight) { return weight / float{kEmbeddingScale}; });
  }
  round_embeddings();
}

void Model::round_embeddings() {
  for (int feature = 0; feature < kFeatures; ++feature) {
    const auto exact = floats(&embeddings_[feature]);
    const auto rounded = floats(&rounded_[feature]);
    const float largest = facts_[feature].idle ? 0 : kLargestEmbedding;
    for (int i = 0; i < kChannels; ++i) {
      exact[i] = std::min(std::max(exact[i], -kLargestEmbedding), largest);
      const float parts = std::rint(exact[i] * kEmbeddingScale);
      network_->embeddings[feature][i] = static_cast<int16_t>(parts);
      rounded[i] = parts / kEmbeddingScale;
    }
  }
}

void Model::run(const Example& example, std::span<const ExamplePoint> points, bool learn,
                Losses& losses) {
  const Half zero{};
  Row pooled;
  for (size_t i = 0; i < points.size(); ++i) {
    Row sum;
    for (int line = 0; line < 4; ++line) {
      const Row& own = rounded_[points[i].own[line]];
      const Row& other = rounded_[points[i].other[line]];
      sum.own += own.own + other.other;
      sum.other += own.other + other.own;
    }
    active_[i] = {sum.own > 0 ? sum.own : zero, sum.other > 0 ? sum.other : zero};
    pooled.own += active_[i].own;
    pooled.other += active_[i].other;
  }
  std::ranges::transform(floats(&pooled), activations_.pooled.begin(),
                         [](float sum) { return sum * kPoolScale; });
  const Heads& heads = network_->heads;
  const float chance = 1 / (1 + std::exp(-activations_.run_value(heads)));
  losses.value +=
      cross_entropy(example.value, chance) - cross_entropy(example.value, example.value);
  ++losses.values;

  std::array<float, kMaxSide * kMaxSide> move_errors;
  const int moves = example.best >= 0 ? example.moves : 0;
  Row policy;
  Row policy_error;
  if (moves > 0) {
    activations_.run_policy(heads);
    std::ranges::copy(activations_.policy, floats(&policy).begin());
    float highest = -1e30F;
    for (int i = 0; i < moves; ++i) {
      const Half products = active_[i].own * policy.own + active_[i].other * policy.other;
      float logit = heads.offset_biases[0][points[i].offsets[0]] +
                    heads.offset_biases[1][points[i].offsets[1]];
      for (int j = 0; j < kHalf; ++j) logit += products[j];
      highest = std::max(highest, move_errors[i] = logit);
    }
    float total = 0;
    for (int i = 0; i < moves; ++i) {
      total += move_errors[i] = std::exp(std::max(move_errors[i] - highest, -30.0F));
    }
    losses.policy -= std::log(move_errors[example.best] / total);
    ++losses.policies;
    move_errors[example.best] -= total;
    for (int i = 0; i < moves && learn; ++i) {
      const float error = move_errors[i] *= kPolicyWeight / total;
      policy_error.own += active_[i].own * error;
      policy_error.other += active_[i].other * error;
      for (int age = 0; age < 2; ++age) {
        head_gradients_.offset_biases[age][points[i].offsets[age]] += error;
      }
    }
  }
  if (!learn) return;

  Row pooled_error;
  back_through_heads(chance - example.value, policy_error, pooled_error);
  for (int i = 0; i < example.points; ++i) {
    const float move_error = i < moves ? move_errors[i] : 0;
    const Half own = active_[i].own > 0 ? pooled_error.own + policy.own * move_error : zero;
    const Half other = active_[i].other > 0 ? pooled_error.other + policy.other * move_error : zero;
    for (int line = 0; line < 4; ++line) {
      Row& own_line = gradients_[points[i].own[line]];
      own_line.own += own;
      own_line.other += other;
      Row& other_line = gradients_[points[i].other[line]];
      other_line.own += other;
      other_line.other += own;
    }
  }
}

void Model::back_through_heads(float value_error, Row& policy_error, Row& pooled_error) {
  const Heads& heads = network_->heads;
  const Activations& seen = activations_;
  std::array<float, kSecondHidden> second{};
  std::array<float, kHidden> first{};
  back_through(heads.value, head_gradients_.value, seen.second.data(), &value_error, second.data());
  back_through(heads.second, head_gradients_.second, seen.first.data(), second.data(),
               first.data());
  back_through(heads.policy, head_gradients_.policy, seen.first.data(),
               floats(&policy_error).data(), first.data());
  back_through(heads.first, head_gradients_.first, seen.pooled.data(), first.data(),
               floats(&pooled_error).data());
  pooled_error.own *= kPoolScale;
  pooled_error.other *= kPoolScale;
}

// Replaces each gradient by the amount to take from its weight.
void Model::descend(std::span<float> gradients, Moments& moments, float rate) const {
  moments.mean.resize(gradients.size());
  moments.square.resize(gradients.size());
  const auto warmed = [&](float decay) { return 1 - std::pow(decay, static_cast<float>(steps_)); };
  const float scale = rate * std::sqrt(warmed(kSquareDecay)) / warmed(kMeanDecay);
  constexpr float kAboveDenormal = 1e-15F;
  for (size_t i = 0; i < gradients.size(); ++i) {
    const float gradient = gradients[i] + kAboveDenormal;
    const float mean = moments.mean[i] += (1 - kMeanDecay) * (gradient - moments.mean[i]);
    const float square = moments.square[i] +=
        (1 - kSquareDecay) * (gradient * gradient - moments.square[i]);
    gradients[i] = scale * mean / (std::sqrt(square) + kSteadying);
  }
}

void Model::step(float rate) {
  ++steps_;
  const auto add = [](Row& to, const Row& from, float times) {
    to.own += from.own * times;
    to.other += from.other * times;
  };
  for (int feature = 0; feature < kFeatures; ++feature) {
    for (const int group : groups_of(feature, facts_[feature])) {
      add(gradients_[group], gradients_[feature], 1);
    }
  }
  descend(floats(gradients_.data(), gradients_.size()), embedding_moments_, rate * kEmbeddingPace);
  for (int feature = 0; feature < kFeatures; ++feature) {
    add(embeddings_[feature], gradients_[feature], -1);
    for (const int group : groups_of(feature, facts_[feature])) {
      add(embeddings_[feature], gradients_[group], -1);
    }
  }
  round_embeddings();
  std::ranges::fill(gradients_, Row{});

  const auto changes = floats(&head_gradients_);
  descend(changes, head_moments_, rate);
  const auto weights = floats(&network_->heads);
  std::ranges::transform(weights, changes, weights.begin(), std::minus());
  head_gradients_ = {};
}

}  // namespace flipfive::row
