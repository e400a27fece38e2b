// One game's search as the shared driver sees it. Recursion, ordering, pruning and the meaning of
// each pass belong to the game.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/game.h"
#include "search/budget.h"
#include "search/limits.h"
#include "search/score.h"

namespace flipfive {

struct Pass {
  /// 0, 1, 2 and so on. The game maps it to a depth, a selectivity or a proof search, and never
  /// goes past Limits::depth; the driver stops at the first line that reaches that depth.
  int step = 0;
  /// Legal root moves to choose among, likeliest first. It may be any subset, even a single move
  /// that `begin` left out, and the score is then that of the best move in the subset.
  std::span<const Point> moves;
  /// Whether `moves` is all that `begin` returned, so that the score is the position's own.
  bool whole = true;
  /// The best line that the pass before found among these moves; null at step 0.
  const Line* previous = nullptr;
};

class Searcher {
 public:
  virtual ~Searcher() = default;

  /// Takes the position of an unfinished game. Returns the root moves worth searching, likeliest
  /// first and never none; leaving a move out must not make a proof unsound.
  virtual std::vector<Point> begin(const Game& game, const Limits& limits) = 0;

  /// Step 0 takes about a millisecond at most and always returns a line. A later pass that runs out
  /// of budget returns a line only if it has found one to trust above `previous`.
  virtual std::optional<Line> search(const Pass& pass, Budget& budget) = 0;

  /// Forgets all that earlier searches learned.
  virtual void clear() = 0;
};

}  // namespace flipfive
