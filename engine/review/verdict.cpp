#include "review/verdict.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "search/chance.h"

namespace flipfive {

namespace {

// In points of winning chance. From an even Othello position they are about 3, 5 and 10 discs.
constexpr double kInaccuracy = 8;
constexpr double kMistake = 16;
constexpr double kBlunder = 28;
// A large lead hardly changes the chance, but Othello is also played for the count.
constexpr double kPointsPerDisc = 1;
// A move with an estimate above this may well win too, only beyond the search's sight.
constexpr double kStillWinning = 0.9;

bool misses_win(const Variant& variant, const Score& best, const Score& played) {
  if (!best.is_proved() || chance(variant, best) < 1) return false;
  return chance(variant, played) < (variant.is_othello() ? 0.51 : kStillWinning);
}

Verdict verdict_for(double points) {
  if (points >= kBlunder) return Verdict::kBlunder;
  if (points >= kMistake) return Verdict::kMistake;
  return points >= kInaccuracy ? Verdict::kInaccuracy : Verdict::kGood;
}

}  // namespace

const char* verdict_name(Verdict verdict) {
  constexpr std::array kNames = {"best", "good", "inaccuracy", "mistake", "blunder", "missed-win"};
  return kNames[std::to_underlying(verdict)];
}

Judgement judge_scores(const Variant& variant, const Score& best, const Score& played) {
  if (played.rank() >= best.rank()) return {};
  double points = 100 * (practical_chance(variant, best) - practical_chance(variant, played));
  const double loss = variant.is_othello() ? best.value - played.value : points;
  if (variant.is_othello()) points = std::max(points, loss * kPointsPerDisc);
  const bool changes_result =
      best.is_proved() && played.is_proved() && chance(variant, played) < chance(variant, best);
  if (changes_result) points = std::max(points, kMistake);

  constexpr double kPointsPerHalving = 14;
  return {loss, misses_win(variant, best, played) ? Verdict::kMissedWin : verdict_for(points),
          100 * std::exp2(-points / kPointsPerHalving)};
}

std::optional<double> overall_accuracy(std::span<const double> moves) {
  if (moves.empty()) return std::nullopt;
  // The harmonic mean keeps one blunder from vanishing among many easy moves.
  constexpr double kFloor = 10;
  double sum = 0;
  double reciprocals = 0;
  for (const double accuracy : moves) {
    sum += accuracy;
    reciprocals += 1 / std::max(accuracy, kFloor);
  }
  const auto count = static_cast<double>(moves.size());
  return std::min((sum / count + count / reciprocals) / 2, 100.0);
}

}  // namespace flipfive
