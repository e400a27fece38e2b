// The computer player for every variant: the one place that knows every search.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include "core/game.h"
#include "core/random.h"
#include "core/result.h"
#include "search/host.h"
#include "search/limits.h"
#include "search/searcher.h"

namespace flipfive {

class Engine {
 public:
  /// For each family of games; both together stay well under 128 MB.
  static constexpr size_t kDefaultTableBytes = size_t{32} << 20;

  /// `seed` varies the play of searches that bring no seed of their own.
  explicit Engine(uint64_t seed = 0) : random_(seed) {}

  /// Readies the search for `variant`'s family: Othello, or every k-in-a-row game.
  Result<void> load(const Variant& variant, std::span<const uint8_t> weights_file,
                    size_t table_bytes = kDefaultTableBytes);
  bool is_loaded(const Variant& variant) const { return searchers_[family(variant)] != nullptr; }

  /// Fails on a finished game, limits out of range, or a family that is not loaded.
  Result<Report> search(const Game& game, const Limits& limits, Host& host);

  /// Forgets all that earlier searches learned.
  void clear();

 private:
  static size_t family(const Variant& variant) { return variant.is_othello() ? 0 : 1; }

  std::array<std::unique_ptr<Searcher>, 2> searchers_;
  Random random_;
};

}  // namespace flipfive
