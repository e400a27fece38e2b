// The weights file: one network for every board, and maybe a second for those where good play
// draws.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "core/result.h"
#include "core/variant.h"
#include "row/network.h"

namespace flipfive::row {

/// Whether lines are so long for the board that only the other side's slips give winning chances.
constexpr bool is_drawish(const Variant& variant) {
  return variant.length > 5 ||
         (variant.length == 5 && std::min(variant.width, variant.height) < 10);
}

class Networks {
 public:
  explicit Networks(const Network& general) : networks_{general} {}

  static Result<Networks> load(std::span<const uint8_t> file);
  std::vector<uint8_t> save() const;

  const Network& of(const Variant& variant) const {
    return is_drawish(variant) ? networks_.back() : networks_.front();
  }
  /// Leaves the boards of the other kind as they were, if they have a network of their own.
  void replace(const Variant& variant, const Network& network);

 private:
  Networks() = default;

  std::vector<Network> networks_;
};

}  // namespace flipfive::row
