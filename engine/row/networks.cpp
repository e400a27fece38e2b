#include "row/networks.h"

#include <cstring>

#include "search/weights_file.h"

namespace flipfive::row {

namespace {

constexpr WeightsFormat kFormat{"row", 1};
constexpr size_t kEmbeddingBytes = sizeof(Network::embeddings);
constexpr size_t kNetworkBytes = kEmbeddingBytes + sizeof(Heads);

}  // namespace

Result<Networks> Networks::load(std::span<const uint8_t> file) {
  const auto payload = open_weights(kFormat, file);
  if (!payload) return failure(payload.error());
  if (payload->size() != kNetworkBytes && payload->size() != 2 * kNetworkBytes) {
    return failure("the row weights have the wrong size");
  }
  Networks loaded;
  loaded.networks_.resize(payload->size() / kNetworkBytes);
  const uint8_t* bytes = payload->data();
  for (Network& network : loaded.networks_) {
    std::memcpy(&network.embeddings, bytes, kEmbeddingBytes);
    std::memcpy(&network.heads, bytes + kEmbeddingBytes, sizeof(Heads));
    bytes += kNetworkBytes;
  }
  return loaded;
}

std::vector<uint8_t> Networks::save() const {
  std::vector<uint8_t> payload(networks_.size() * kNetworkBytes);
  uint8_t* bytes = payload.data();
  for (const Network& network : networks_) {
    std::memcpy(bytes, &network.embeddings, kEmbeddingBytes);
    std::memcpy(bytes + kEmbeddingBytes, &network.heads, sizeof(Heads));
    bytes += kNetworkBytes;
  }
  return seal_weights(kFormat, payload);
}

void Networks::replace(const Variant& variant, const Network& network) {
  if (is_drawish(variant)) networks_.resize(2);
  networks_[is_drawish(variant) ? 1 : 0] = network;
}

}  // namespace flipfive::row
