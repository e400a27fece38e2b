// Othello's moves on bitboards. Bit `n` is Point `n`: a1 is bit 0 and h8 is bit 63.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace flipfive::othello {

using Bits = uint64_t;

constexpr Bits bit(int square) { return Bits{1} << square; }

/// Without the a and h columns, so that a run cannot wrap round an edge.
constexpr Bits kInnerColumns = 0x7E7E7E7E7E7E7E7EULL;

template <int kStep>
constexpr Bits shift(Bits bits) {
  if constexpr (kStep > 0)
    return bits << kStep;
  else
    return bits >> -kStep;
}

/// The unbroken runs of `enemy` that begin one step from a square of `from`.
template <int kStep>
constexpr Bits runs(Bits from, Bits enemy) {
  if constexpr (kStep != 8 && kStep != -8) enemy &= kInnerColumns;
  const Bits pairs = enemy & shift<kStep>(enemy);
  Bits run = enemy & shift<kStep>(from);
  run |= enemy & shift<kStep>(run);
  run |= pairs & shift<2 * kStep>(run);
  return run | (pairs & shift<2 * kStep>(run));
}

constexpr Bits legal_moves(Bits own, Bits enemy) {
  const auto ends = [&]<int... kSteps>() {
    return (shift<kSteps>(runs<kSteps>(own, enemy)) | ...);
  };
  return ends.operator()<1, 7, 8, 9, -1, -7, -8, -9>() & ~(own | enemy);
}

/// For each square, the squares beyond it in each direction: four towards h8, then four towards a1.
inline constexpr auto kRays = [] {
  constexpr int kSteps[8][2] = {{0, 1},  {1, -1}, {1, 0},  {1, 1},
                                {0, -1}, {-1, 1}, {-1, 0}, {-1, -1}};
  std::array<std::array<Bits, 8>, 64> rays{};
  for (int square = 0; square < 64; ++square) {
    for (int direction = 0; direction < 8; ++direction) {
      const auto [down, right] = kSteps[direction];
      for (int row = square / 8 + down, col = square % 8 + right; ((row | col) & ~7) == 0;
           row += down, col += right) {
        rays[square][direction] |= bit(8 * row + col);
      }
    }
  }
  return rays;
}();

/// The discs turned by playing the empty `square`; none when the move is illegal.
constexpr Bits flips(Bits own, Bits enemy, int square) {
  Bits turned = 0;
  for (int direction = 0; direction < 4; ++direction) {
    const Bits up = kRays[square][direction];
    const Bits stops = up & ~enemy;
    const Bits upper_end = stops & -stops & own;
    turned |= (upper_end - (upper_end != 0)) & up;

    const Bits down = kRays[square][direction + 4];
    const Bits lower_end = (bit(63) >> (std::countl_zero(down & ~enemy) & 63)) & own & down;
    turned |= (-lower_end << 1) & down;
  }
  return turned;
}

}  // namespace flipfive::othello
