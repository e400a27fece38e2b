// What one line through an empty point offers one side: the threat that a stone there would make,
// and the feature by which the network knows the line. Both follow from the windows, the runs of
// `length` points that the side could still fill, so they mean the same for every length and rule.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "core/position.h"
#include "core/variant.h"

namespace flipfive::row {

/// Named as in five in a row: whatever the length, a five wins and a four lacks one stone.
enum class LineThreat : uint8_t {
  kNone,
  kOpenTwo,
  kThree,
  kOpenThree,
  kFour,
  kOpenFour,  // two ways to make five
  kFive,
  kFoul,  // Renju's Black only: an overline, or two fours in the line
};

/// A feature in the low bits and a LineThreat above them.
using Shape = uint16_t;
constexpr int kThreatShift = 13;
constexpr int feature_of(Shape shape) { return shape & ((1 << kThreatShift) - 1); }
constexpr LineThreat threat_of(Shape shape) {
  return static_cast<LineThreat>(shape >> kThreatShift);
}

/// The first features are broad kinds of line, for any length. The rest tell apart the lines of
/// five in a row stone by stone. Renju's Black has a second set of both.
constexpr int kKinds = 18;
constexpr int kPlainFeatures = kKinds + 31 * 32 / 2;
constexpr int kFeatures = 2 * kPlainFeatures;

struct FeatureFacts {
  int kind = 0;
  LineThreat threat = LineThreat::kNone;
  bool idle = false;  // the side has no stone in the line that could be part of a win
};
std::array<FeatureFacts, kFeatures> describe_features();

/// A whole line as a ring of 32 two-bit Cells, walls included.
using Ring = uint64_t;
constexpr Ring kLowBits = 0x5555555555555555ULL;

/// The low bit of each cell of the ring that is `cell`.
constexpr Ring cells_of(Ring ring, Cell cell) {
  const Ring same = ~(ring ^ kLowBits * static_cast<Ring>(cell));
  return same & same >> 1 & kLowBits;
}

/// Finds shapes and remembers them as they are met: all of them when the length is short enough to
/// index, and else the recent ones.
class ShapeTable {
 public:
  void set_variant(const Variant& variant);

  /// How far along a line a stone can change a shape.
  int reach() const { return reach_; }

  /// Black's shape in the low half and White's in the high, for the cell `reach()` places into the
  /// ring.
  uint32_t at(Ring ring) {
    const uint32_t known = known_[index(ring)];
    if (known == kUnknown) [[unlikely]] {
      return find(ring);
    }
    return known;
  }

 private:
  static constexpr int kLongestIndexed = 5;
  static constexpr uint32_t kUnknown = UINT32_MAX;

  static constexpr int kRecentBits = 14;

  struct Recent {
    Ring ring = 0;  // no real ring is 0, since each has walls
    uint32_t shapes = 0;
  };

  uint32_t index(Ring ring) const {
    const auto cells = static_cast<uint32_t>(ring);
    return (cells & behind_mask_) | (cells >> 2 & ahead_mask_);
  }
  [[gnu::noinline]] uint32_t find(Ring ring);

  Variant variant_;
  int reach_ = 0;
  uint32_t behind_mask_ = 0;  // both are 0 when the length is too long to index
  uint32_t ahead_mask_ = 0;
  // At its largest from the start, so that a change of variant does not wait for memory.
  std::vector<uint32_t> known_ = std::vector<uint32_t>(1 << (4 * kLongestIndexed));
  std::vector<Recent> recent_;
};

}  // namespace flipfive::row
