#include "tools/match.h"

#include <utility>

namespace flipfive::tools {

Result<double> play_game(Game& game, std::array<Contestant, 2>& contestants, Side first,
                         int most_plies) {
  for (Contestant& each : contestants) {
    if (const auto ready = each.player->new_game(game.variant()); !ready) {
      return failure(ready.error());
    }
  }
  Host clock;
  while (!game.outcome() && !game.is_dead() && std::cmp_less(game.moves().size(), most_plies)) {
    const bool first_moves = game.turn() == first;
    Contestant& mover = contestants[first_moves ? 0 : 1];
    const double started_ms = clock.now_ms();
    const auto move = mover.player->choose(game);
    if (!move) return failure(move.error());
    mover.thinking_ms += clock.now_ms() - started_ms;
    ++mover.moves;
    if (game.play(*move) != Refusal::kNone) {
      ++mover.forfeits;
      return first_moves ? 0.0 : 1.0;
    }
  }
  if (!game.outcome() || !game.outcome()->winner) return 0.5;
  return game.outcome()->winner == first ? 1.0 : 0.0;
}

}  // namespace flipfive::tools
