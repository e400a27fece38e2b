// Runs the network on a Board, updating only the points that moves have changed.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "row/board.h"
#include "row/network.h"

namespace flipfive::row {

/// Values are 200 times the log odds of winning, and never beyond kMaxEstimate.
constexpr int kValueScale = 200;
constexpr int kMaxEstimate = 3000;

/// A move's surprise is minus the logarithm of its chance to be best, in these parts of a bit.
constexpr int kBit = 64;

// A float's bits are a piecewise linear logarithm: close enough, and the same on every platform.
constexpr int32_t kOneAsBits = std::bit_cast<int32_t>(1.0F);
constexpr int32_t kStepAsBits = (std::bit_cast<int32_t>(2.0F) - kOneAsBits) / kBit;
/// Both count the exponent in kBit parts.
constexpr float power_of_two(int exponent) {
  return std::bit_cast<float>(kOneAsBits + exponent * kStepAsBits);
}
constexpr int logarithm(float value) {
  return (std::bit_cast<int32_t>(value) - kOneAsBits) / kStepAsBits;
}

struct RankedMove {
  Square square = kNoSquare;
  int surprise = 0;
};

/// Hands out moves from the likeliest down. Few are ever asked for, so it never sorts.
class MoveQueue {
 public:
  int size() const { return size_; }

  /// A move on kNoSquare once all have been handed out.
  RankedMove next() {
    if (taken_ == size_) return {};
    ++taken_;
    uint32_t least = UINT32_MAX;  // keys already handed out wrap round to the top
    for (int i = 0; i < size_; ++i) least = std::min(least, keys_[i] - floor_);
    const uint32_t key = floor_ + least;
    floor_ = key + 1;
    return {static_cast<Square>(key % kSquareRange),
            static_cast<int>(key / kSquareRange) + least_surprise_};
  }

 private:
  friend class Evaluator;
  static constexpr uint32_t kSquareRange = std::bit_ceil<uint32_t>(kSquares);

  int size_ = 0;
  int taken_ = 0;
  int least_surprise_ = 0;
  uint32_t floor_ = 0;
  std::array<uint32_t, kMaxSide * kMaxSide> keys_;
};

/// What a search has learned of each square, added to its logit.
using MoveBonuses = std::array<int16_t, kSquares>;

class Evaluator {
 public:
  /// The network must outlive its use.
  Evaluator(const Board& board, const Network& network);

  /// Changes the network. The board must be set again before the next value.
  void use(const Network& network);

  /// For the side to move.
  int value();
  void rank(const SquareSet& moves, const MoveBonuses& bonuses, MoveQueue& queue);

 private:
  struct Pool {
    Channels sums;  // unsigned, and free to wrap on the way
    uint64_t serial = 0;
  };

  void catch_up();
  void rebuild();
  void advance(int ply);

  const Board& board_;
  const Network* network_ = nullptr;
  std::array<std::array<int16_t, 2 * kSquares>, 2> offset_biases_{};  // by difference of squares
  std::vector<Channels> points_;  // beside the board's log, Black's half first
  std::array<Pool, kMaxPly + 1> pools_{};
  Activations activations_{};
  uint64_t valued_serial_ = 0;
  int value_ = 0;
};

}  // namespace flipfive::row
