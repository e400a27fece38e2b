// Othello's moves on bitboards. Bit `n` is Point `n`: a1 is bit 0 and h8 is bit 63.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "othello/simd.h"

namespace flipfive::othello {

using Bits = uint64_t;

constexpr Bits bit(int square) { return Bits{1} << square; }

/// Without the a and h columns, so that a run cannot wrap round an edge.
constexpr Bits kInnerColumns = 0x7E7E7E7E7E7E7E7EULL;

/// The squares just past each unbroken run of `enemy` that begins one step from `own`.
template <int kStep, class Lanes>
Lanes run_ends(Lanes own, Lanes enemy) {
  const auto step = [](Lanes bits, int times) {
    return kStep > 0 ? bits << times * kStep : bits >> times * -kStep;
  };
  const Lanes pairs = enemy & step(enemy, 1);
  Lanes run = enemy & step(own, 1);
  run |= enemy & step(run, 1);
  run |= pairs & step(run, 2);
  run |= pairs & step(run, 2);
  return step(run, 1);
}

inline Bits legal_moves(Bits own, Bits enemy) {
  // The second lane holds the board upside down, so one shift serves two directions.
  const auto both_ways = [](Bits bits) {
    const auto bytes = U8x16(U64x2{bits, bits});
    return U64x2(
        __builtin_shufflevector(bytes, bytes, 0, 1, 2, 3, 4, 5, 6, 7, 7, 6, 5, 4, 3, 2, 1, 0));
  };
  const Bits inner = enemy & kInnerColumns;
  const U64x2 owns = both_ways(own);
  const U64x2 inners = both_ways(inner);
  const auto ends = U8x16(run_ends<7>(owns, inners) | run_ends<9>(owns, inners) |
                          run_ends<8>(owns, both_ways(enemy)));
  const U8x16 reversed =
      __builtin_shufflevector(ends, ends, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0);
  const Bits rightwards = inner + (inner & own << 1);  // the carry crosses the run
  return (U64x2(ends | reversed)[0] | rightwards | run_ends<-1>(own, inner)) & ~(own | enemy);
}

/// For each square, the squares beyond it in each direction: four towards h8, then four towards a1.
alignas(64) inline constexpr auto kRays = [] {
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

/// The discs turned by playing the empty `square`; none when the move is illegal. In WebAssembly
/// this measured faster than vectors, and than looking lines up in tables.
[[gnu::always_inline]] inline Bits flips(Bits own, Bits enemy, int square) {
  const auto& rays = kRays[square];
  Bits turned = 0;
  for (int direction = 0; direction < 4; ++direction) {
    const Bits stops = rays[direction] & ~enemy;
    const Bits stop = stops & -stops;
    turned |= (stop & own) != 0 ? (stop - 1) & rays[direction] : 0;
  }
  for (int direction = 4; direction < 8; ++direction) {
    // A ray with no stop yields bit 63, which the last shift drops.
    const Bits stop = bit(63) >> (std::countl_zero(rays[direction] & ~enemy) & 63);
    turned |= -(stop & own) << 1 & rays[direction];
  }
  return turned;
}

}  // namespace flipfive::othello
