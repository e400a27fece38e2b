// A position as the search sees it: two bitboards, from the side to move.
#pragma once

#include <bit>
#include <cstdint>

#include "othello/bitboard.h"

namespace flipfive::othello {

constexpr Bits kCorners = 0x8100000000000081ULL;
constexpr int kNoSquare = 64;

constexpr int first_square(Bits squares) { return std::countr_zero(squares); }

/// Those of `squares` that are `better`, or all of them if none is.
constexpr Bits prefer(Bits squares, Bits better) {
  return (squares & better) != 0 ? squares & better : squares;
}

struct Board {
  Bits own;  // no initialisers, so that an array of boards costs nothing to declare
  Bits enemy;

  constexpr Bits empty() const { return ~(own | enemy); }
  constexpr int empties() const { return std::popcount(empty()); }
  Bits moves() const { return legal_moves(own, enemy); }
  [[gnu::always_inline]] Bits flips(int square) const { return othello::flips(own, enemy, square); }

  constexpr Board after(int square, Bits turned) const {
    return {enemy ^ turned, own ^ turned ^ bit(square)};
  }
  [[gnu::always_inline]] Board after(int square) const { return after(square, flips(square)); }
  constexpr Board passed() const { return {enemy, own}; }

  /// The disc difference if the game ends here, with the empty squares going to the winner.
  constexpr int final_score() const {
    const int lead = std::popcount(own) - std::popcount(enemy);
    return lead == 0 ? 0 : lead + (lead > 0 ? empties() : -empties());
  }

  constexpr uint64_t hash() const {
    const uint64_t mixed =
        own * 0x9E3779B97F4A7C15ULL + std::rotl(enemy * 0xC2B2AE3D27D4EB4FULL, 32);
    return (mixed ^ (mixed >> 29)) * 0xBF58476D1CE4E5B9ULL;
  }

  bool operator==(const Board&) const = default;
};

inline constexpr Board kStart{bit(28) | bit(35), bit(27) | bit(36)};

}  // namespace flipfive::othello
