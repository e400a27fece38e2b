#include "row/shapes.h"

#include <algorithm>

#include "row/grid.h"

namespace flipfive::row {

namespace {

constexpr int kCentre = 32;
constexpr int kFiveLong = 5;
constexpr int kDeadKind = 0;
constexpr int kBareKind = 1;
constexpr int kFoulKind = 2;
constexpr int kFirstLiveKind = 3;
constexpr int kKindsPerGap = 3;

// The cells round the centre that hold neither a wall nor an enemy stone, as bits first to last.
struct Stretch {
  uint64_t stones = 1ULL << kCentre;  // the stone being tried included
  int first = kCentre;
  int last = kCentre;
};

Stretch stretch_of(Ring centred, Side side, int reach) {
  const Ring own = cells_of(centred, stone_of(side));
  const Ring blocked = kLowBits & ~own & ~cells_of(centred, Cell::kEmpty);
  const int ahead = std::min(std::countr_zero(blocked >> 2) / 2, reach);
  const int behind = std::min(std::countl_zero(blocked) / 2, reach);
  Stretch stretch{.first = kCentre - behind, .last = kCentre + ahead};
  Ring stones = std::rotl(own, 2 * behind) & ((4ULL << 2 * (behind + ahead)) - 1);
  for (; stones != 0; stones &= stones - 1) {
    stretch.stones |= 1ULL << (stretch.first + std::countr_zero(stones) / 2);
  }
  return stretch;
}

// The windows through the centre that lack the fewest stones.
struct Windows {
  int lacking = kMaxSide;
  int count = 0;
  bool open = false;  // two of them differ in a single gap
  uint64_t gaps = 0;
};

Windows best_windows(const Stretch& stretch, int length, bool exact) {
  Windows best;
  uint64_t previous = 0;
  const int last_start = std::min(kCentre, stretch.last - length + 1);
  for (int start = std::max(stretch.first, kCentre - length + 1); start <= last_start; ++start) {
    const uint64_t window = ((1ULL << length) - 1) << start;
    if (exact && (stretch.stones & (window << 1 | window >> 1) & ~window) != 0) continue;
    const uint64_t gaps = window & ~stretch.stones;
    const int lacking = std::popcount(gaps);
    if (lacking < best.lacking) {
      best = {lacking, 1, false, gaps};
    } else if (lacking == best.lacking && gaps != previous) {
      ++best.count;
      best.open |= std::popcount(gaps & previous) == lacking - 1;
      best.gaps |= gaps;
    }
    if (lacking == best.lacking) previous = gaps;
  }
  return best;
}

bool is_foul(const Stretch& stretch, const Windows& best) {
  const int run = std::countr_one(stretch.stones >> kCentre) +
                  std::countl_one(stretch.stones << (64 - kCentre));
  return run > kFiveLong || (best.lacking == 1 && best.open && run != kFiveLong - 1);
}

FeatureFacts judge(const Stretch& stretch, int length, bool exact, bool restricted) {
  using enum LineThreat;
  const Windows best = best_windows(stretch, length, exact);
  if (restricted && is_foul(stretch, best)) return {kFoulKind, kFoul, false};
  if (best.count == 0) return {kDeadKind, kNone, true};

  constexpr LineThreat kThreats[][2] = {
      {kFive, kFive}, {kFour, kOpenFour}, {kThree, kOpenThree}, {kNone, kOpenTwo}, {kNone, kNone}};
  const int lacking = std::min(best.lacking, kFiveLong - 1);
  const LineThreat threat = kThreats[lacking][best.open];
  // A long line that is mostly empty counts for nothing, or the many of them would swamp the rest.
  const bool remote = best.lacking > std::max(kFiveLong, length / 2);
  if (best.lacking == length - 1 || remote) return {kBareKind, threat, true};
  const int width = best.open ? std::min(best.count, kKindsPerGap) - 1 : 0;
  return {kFirstLiveKind + lacking * kKindsPerGap + width, threat, false};
}

// Each half of a stretch of five in a row is one of 31 codes: up to four cells under a marker bit.
int detailed_feature(const Stretch& stretch) {
  const auto code = [&](int room, int step) {
    int bits = 1;
    for (int i = std::min(room, kFiveLong - 1); i > 0; --i) {
      bits = bits << 1 | static_cast<int>(stretch.stones >> (kCentre + i * step) & 1);
    }
    return bits - 1;
  };
  const auto [low, high] =
      std::minmax({code(kCentre - stretch.first, -1), code(stretch.last - kCentre, 1)});
  return kKinds + high * (high + 1) / 2 + low;
}

Shape shape_of(const Variant& variant, Side side, const Stretch& stretch) {
  const bool exact = !is_winning_run(variant, side, variant.length + 1);
  const bool restricted = is_restricted(variant, side);
  const FeatureFacts facts = judge(stretch, variant.length, exact, restricted);
  // Where the ban on overlines changes a line, its stones would mislead and its kind stands in.
  const bool detailed = variant.length == kFiveLong && facts.kind != kDeadKind &&
                        (!exact || facts.kind == judge(stretch, kFiveLong, false, false).kind);
  const int feature =
      (detailed ? detailed_feature(stretch) : facts.kind) + (restricted ? kPlainFeatures : 0);
  return feature | static_cast<int>(facts.threat) << kThreatShift;
}

}  // namespace

std::array<FeatureFacts, kFeatures> describe_features() {
  std::array<FeatureFacts, kFeatures> facts;
  for (int kind = 0; kind < kKinds; ++kind) {
    facts[kind] = {kind, LineThreat::kNone, kind == kDeadKind || kind == kBareKind};
  }
  constexpr int kReach = kFiveLong - 1;
  for (int first = kCentre - kReach; first <= kCentre; ++first) {
    for (int last = kCentre; last <= kCentre + kReach; ++last) {
      for (uint64_t bits = 0; bits < 2ULL << (last - first); ++bits) {
        const Stretch stretch{bits << first | 1ULL << kCentre, first, last};
        const FeatureFacts found = judge(stretch, kFiveLong, false, false);
        facts[detailed_feature(stretch)] = facts[found.kind] = found;
      }
    }
  }
  std::copy_n(facts.begin(), kPlainFeatures, facts.begin() + kPlainFeatures);
  return facts;
}

void ShapeTable::set_variant(const Variant& variant) {
  if (variant.rule == variant_.rule && variant.length == variant_.length) return;
  variant_ = variant;
  reach_ = variant.rule == Rule::kFreestyle ? variant.length - 1 : variant.length;
  const int half_bits = reach_ > kLongestIndexed ? 0 : 2 * reach_;
  behind_mask_ = (1U << half_bits) - 1;
  ahead_mask_ = behind_mask_ << half_bits;
  recent_.assign(1 << kRecentBits, {});
  known_.assign(size_t{1} << (2 * half_bits), kUnknown);
}

uint32_t ShapeTable::find(Ring ring) {
  // Cells out of reach change nothing, and would only tell equal lines apart.
  if (const int bits = 2 * (2 * reach_ + 1); bits < 64) ring |= ~Ring{0} << bits;
  Recent& recent = recent_[ring * 0x9E3779B97F4A7C15ULL >> (64 - kRecentBits)];
  if (recent.ring == ring) return recent.shapes;
  const auto shape = [&](Side side) -> uint32_t {
    return shape_of(variant_, side, stretch_of(std::rotr(ring, 2 * reach_), side, reach_));
  };
  const uint32_t both = shape(Side::kBlack) | shape(Side::kWhite) << 16;
  if (reach_ <= kLongestIndexed) {
    known_[index(ring)] = both;
  } else {
    recent = {ring, both};
  }
  return both;
}

}  // namespace flipfive::row
