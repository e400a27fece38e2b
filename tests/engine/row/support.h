// What the k-in-a-row tests share: games to try and an engine to ask.
#pragma once

#include <doctest/doctest.h>

#include <memory>
#include <string_view>
#include <vector>

#include "core/random.h"
#include "games/engine.h"
#include "games/make_game.h"
#include "row/networks.h"
#include "weights/built_in.h"

namespace flipfive::row::testing {

inline Variant variant_named(std::string_view name) { return Variant::parse(name).value(); }

inline std::unique_ptr<Game> game_after(std::string_view variant, std::string_view moves) {
  return std::move(make_game(variant, "", moves).value());
}

/// An unfinished game of random moves, which stops at `empties` empty points or when every move
/// would end it.
inline std::unique_ptr<Game> random_game(const Variant& variant, int empties, Random& random) {
  auto game = make_game(variant);
  for (int left = variant.size(); left > empties; --left) {
    for (std::vector<Point> moves = game->legal_moves();;) {
      if (moves.empty()) return game;
      const auto move = moves.begin() + random.below(moves.size());
      game->play(*move);
      if (!game->outcome()) break;
      game->undo();
      moves.erase(move);
    }
  }
  return game;
}

inline const Network& network(std::string_view variant = "gomoku") {
  static const Networks kNetworks =
      Networks::load(built_in_weights(variant_named(variant))).value();
  return kNetworks.of(variant_named(variant));
}

class Player {
 public:
  explicit Player(size_t table_bytes = 1 << 20) {
    const Variant variant = variant_named("gomoku");
    REQUIRE(engine_.load(variant, built_in_weights(variant), table_bytes));
  }

  Report search(const Game& game, const Limits& limits) {
    Host host;
    return engine_.search(game, limits, host).value();
  }
  void clear() { engine_.clear(); }

 private:
  Engine engine_;
};

}  // namespace flipfive::row::testing
