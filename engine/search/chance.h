// Scores as expected results, the one scale that all games share.
#pragma once

#include <cmath>

#include "core/variant.h"
#include "search/score.h"

namespace flipfive {

/// The log odds that a person wins from this score. Even an exact lead of two discs is easily lost,
/// so in Othello it keeps growing with the margin.
inline double log_odds(const Variant& variant, const Score& score) {
  constexpr double kDiscsPerUnit = 8;
  constexpr double kRowScorePerUnit = 200;
  if (score.is_win_or_loss()) return score.rank();
  return score.value / (variant.is_othello() ? kDiscsPerUnit : kRowScorePerUnit);
}

/// From 0 to 1, between people.
inline double practical_chance(const Variant& variant, const Score& score) {
  return (1 + std::tanh(log_odds(variant, score) / 2)) / 2;
}

/// From 0 to 1, and exactly 0, 0.5 or 1 once the score is proved.
inline double chance(const Variant& variant, const Score& score) {
  if (!score.is_proved()) return practical_chance(variant, score);
  if (score.rank() == 0) return 0.5;
  return score.rank() > 0 ? 1 : 0;
}

}  // namespace flipfive
