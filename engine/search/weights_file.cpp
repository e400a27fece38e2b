#include "search/weights_file.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <string>

namespace flipfive {

namespace {

static_assert(std::endian::native == std::endian::little, "weights are stored little-endian");

struct Header {
  std::array<char, 8> magic = {'F', 'L', 'I', 'P', 'F', 'I', 'V', 'E'};
  std::array<char, 8> game{};
  uint32_t version = 0;
  uint32_t size = 0;
  uint64_t checksum = 0;
};

// FNV-1a.
uint64_t checksum(std::span<const uint8_t> bytes) {
  uint64_t hash = 0xCBF29CE484222325ULL;
  for (const uint8_t byte : bytes) hash = (hash ^ byte) * 0x100000001B3ULL;
  return hash;
}

Header header_for(const WeightsFormat& format, std::span<const uint8_t> payload) {
  Header header{.version = format.version,
                .size = static_cast<uint32_t>(payload.size()),
                .checksum = checksum(payload)};
  format.game.copy(header.game.data(), header.game.size());
  return header;
}

}  // namespace

std::vector<uint8_t> seal_weights(const WeightsFormat& format, std::span<const uint8_t> payload) {
  const Header header = header_for(format, payload);
  std::vector<uint8_t> file(sizeof header + payload.size());
  std::memcpy(file.data(), &header, sizeof header);
  std::ranges::copy(payload, file.begin() + sizeof header);
  return file;
}

Result<std::span<const uint8_t>> open_weights(const WeightsFormat& format,
                                              std::span<const uint8_t> file) {
  const auto refuse = [&](const std::string& why) {
    return failure("the " + std::string(format.game) + " weights " + why);
  };
  Header found;
  if (file.size() < sizeof found) return refuse("are not a Flipfive weights file");
  std::memcpy(&found, file.data(), sizeof found);
  const auto payload = file.subspan(sizeof found);
  const Header expected = header_for(format, payload);

  if (found.magic != expected.magic) return refuse("are not a Flipfive weights file");
  if (found.game != expected.game) return refuse("belong to another game");
  if (found.version != expected.version) {
    return refuse("have version " + std::to_string(found.version) + ", and this engine reads " +
                  std::to_string(expected.version));
  }
  if (found.size != expected.size) {
    return refuse("are damaged: " + std::to_string(expected.size) + " bytes instead of " +
                  std::to_string(found.size));
  }
  if (found.checksum != expected.checksum) return refuse("are damaged: the checksum is wrong");
  return payload;
}

}  // namespace flipfive
