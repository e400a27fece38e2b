// One side of a match: this engine, or another program by its protocol.
#pragma once

#include <memory>
#include <string>

#include "games/engine.h"

namespace flipfive::tools {

class Player {
 public:
  virtual ~Player() = default;
  virtual Result<void> new_game(const Variant& variant) = 0;
  /// The move is not checked, and is kNoPoint if the player resigns or names no point.
  virtual Result<Point> choose(const Game& game) = 0;
};

std::unique_ptr<Player> own_player(Engine engine, const Limits& limits);

/// `command` is run by the shell. These start from the usual position only.
Result<std::unique_ptr<Player>> gtp_player(const std::string& command);
Result<std::unique_ptr<Player>> gomocup_player(const std::string& command, double time_ms);

}  // namespace flipfive::tools
