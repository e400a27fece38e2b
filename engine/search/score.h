// What a search says of a position, always for the side to move.
#pragma once

#include <cstdint>
#include <vector>

#include "core/variant.h"

namespace flipfive {

struct Score {
  enum class Kind : uint8_t {
    kEstimate,  // Othello: discs. K in a row: 200 times the log odds of winning
    kExact,     // Othello: the final disc difference, empties to the winner. K in a row: 0, a draw
    kWin,       // proved with no defence left out; at most `value` plies to the end
    kLoss,
  };
  Kind kind = Kind::kEstimate;
  double value = 0;

  bool is_proved() const { return kind != Kind::kEstimate; }
  bool is_win_or_loss() const { return kind == Kind::kWin || kind == Kind::kLoss; }

  /// One scale for all kinds: higher is better, so a quick win beats a slow one.
  double rank() const {
    constexpr double kWinRank = 1e6;
    if (kind == Kind::kWin) return kWinRank - value;
    return kind == Kind::kLoss ? value - kWinRank : value;
  }

  bool operator==(const Score&) const = default;
};

/// The name in the public interface, such as `estimate`.
constexpr const char* kind_name(Score::Kind kind) {
  constexpr const char* kNames[] = {"estimate", "exact", "win", "loss"};
  return kNames[static_cast<int>(kind)];
}

struct Line {
  Score score;
  std::vector<Point> moves;  // legal in turn and never empty; passes are left out
  int depth = 0;
  bool settled = false;  // no further pass is worth running
};

}  // namespace flipfive
