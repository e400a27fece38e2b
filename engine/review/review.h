// Judges the moves of a game. Budgets are in nodes, so a game gets the same review on every device.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "games/engine.h"
#include "review/hint.h"
#include "review/verdict.h"

namespace flipfive {

struct MoveReview {
  int ply = 0;  // how many moves came before
  Side side = Side::kBlack;
  Line played;  // begins with the move played; its score is for `side`
  Hint best;
  Judgement judgement;
  double advantage = 0;  // after the move, from -1 (White wins) to 1 (Black wins)
};

struct Review {
  std::vector<MoveReview> moves;
  std::optional<double> accuracy(Side side) const;
};

/// Works from the last move to the first, so that what happened later informs the earlier searches,
/// and passes each entry to `on_move`. Fails if the host stops it.
Result<Review> review_game(Engine& engine, const Game& game, Host& host,
                           const std::function<void(const MoveReview&)>& on_move = {});

/// The last move alone, searched more deeply.
Result<MoveReview> review_last_move(Engine& engine, const Game& game, Host& host);

}  // namespace flipfive
