// Seeded random numbers that are the same on every platform, which <random>'s distributions are
// not.
#pragma once

#include <cstdint>

namespace flipfive {

/// The SplitMix64 generator.
class Random {
 public:
  constexpr explicit Random(uint64_t seed) : state_(seed) {}

  constexpr uint64_t next() {
    uint64_t bits = state_ += 0x9E3779B97F4A7C15ULL;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9ULL;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBULL;
    return bits ^ (bits >> 31);
  }
  /// From 0 to `count - 1`.
  constexpr int below(uint64_t count) { return static_cast<int>(((next() >> 32) * count) >> 32); }
  /// From 0 up to, but never, 1.
  constexpr double unit() { return static_cast<double>(next() >> 11) * 0x1p-53; }

 private:
  uint64_t state_;
};

}  // namespace flipfive
