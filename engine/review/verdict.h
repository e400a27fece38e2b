// From the scores of the best move and the move played to a judgement of the player.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "core/variant.h"
#include "search/score.h"

namespace flipfive {

enum class Verdict : uint8_t { kBest, kGood, kInaccuracy, kMistake, kBlunder, kMissedWin };

/// The name in the public interface, such as `missed-win`.
const char* verdict_name(Verdict verdict);

struct Judgement {
  double loss = 0;  // discs in Othello; points of winning chance, out of 100, in the other games
  Verdict verdict = Verdict::kBest;
  double accuracy = 100;
};

Judgement judge_scores(const Variant& variant, const Score& best, const Score& played);

/// One side's accuracy from that of its moves; none if it made none.
std::optional<double> overall_accuracy(std::span<const double> moves);

}  // namespace flipfive
