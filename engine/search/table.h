// Storage for a transposition table. What a bucket holds and which entry gives way is the game's.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <vector>

namespace flipfive {

/// A bucket of zero bytes must be an empty one.
template <class Bucket>
  requires std::is_trivially_copyable_v<Bucket>
class Table {
 public:
  /// Takes the largest power of two of buckets that fits in `bytes`.
  explicit Table(size_t bytes)
      : buckets_(std::bit_floor(std::max<size_t>(bytes / sizeof(Bucket), 2))),
        shift_(64 - std::countr_zero(buckets_.size())) {}

  /// Indexed by the high bits, which a multiplicative hash mixes best.
  Bucket& operator[](uint64_t hash) { return buckets_[static_cast<size_t>(hash >> shift_)]; }

  void clear() {
    std::memset(static_cast<void*>(buckets_.data()), 0, buckets_.size() * sizeof(Bucket));
  }

 private:
  std::vector<Bucket> buckets_;
  int shift_;
};

}  // namespace flipfive
