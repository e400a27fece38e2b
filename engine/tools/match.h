// Games between two players.
#pragma once

#include <array>
#include <memory>

#include "tools/player.h"

namespace flipfive::tools {

struct Contestant {
  std::unique_ptr<Player> player;
  double thinking_ms = 0;
  int moves = 0;
  int forfeits = 0;  // games lost by resigning or by an illegal move
};

/// Plays `game` on and returns the result for the first contestant, who has the colour `first`:
/// 1, 0.5 or 0. It is drawn at `most_plies`, or once neither side has room for a line.
Result<double> play_game(Game& game, std::array<Contestant, 2>& contestants, Side first,
                         int most_plies);

}  // namespace flipfive::tools
