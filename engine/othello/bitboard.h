// Othello's moves on bitboards. Bit `n` is Point `n`: a1 is bit 0 and h8 is bit 63.
#pragma once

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

/// The discs turned by playing the empty `square`; none when the move is illegal.
constexpr Bits flips(Bits own, Bits enemy, int square) {
  const auto closed = [&]<int kStep>() {
    const Bits run = runs<kStep>(bit(square), enemy);
    return (shift<kStep>(run) & own) != 0 ? run : 0;
  };
  const auto all = [&]<int... kSteps>() { return (closed.template operator()<kSteps>() | ...); };
  return all.operator()<1, 7, 8, 9, -1, -7, -8, -9>();
}

}  // namespace flipfive::othello
