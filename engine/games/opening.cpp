#include "games/opening.h"

#include <algorithm>
#include <cmath>

#include "games/make_game.h"
#include "games/nearby.h"
#include "search/chance.h"

namespace flipfive {

std::unique_ptr<Game> random_opening(const Variant& variant, int plies, Random& random) {
  auto game = make_game(variant);
  for (int ply = 0; ply < plies; ++ply) {
    const auto moves =
        ply == 0 || variant.is_othello() ? game->legal_moves() : nearby_moves(*game, 2);
    game->play(moves[random.below(moves.size())]);
    if (game->outcome()) {
      game->undo();
      break;
    }
  }
  return game;
}

Result<std::unique_ptr<Game>> balanced_opening(Engine& engine, const Variant& variant,
                                               Random& random, Host& host) {
  constexpr int kAttempts = 60;
  constexpr double kEven = 0.05;
  const int row_plies = std::clamp(variant.size() / 14, 1, 4);

  std::unique_ptr<Game> evenest;
  double least_tilt = 1;
  engine.clear();
  for (int attempt = 0; attempt < kAttempts && least_tilt > kEven; ++attempt) {
    const int plies = variant.is_othello() ? 8 : row_plies + random.below(row_plies);
    auto game = random_opening(variant, plies, random);
    double tilt = 0;
    // A glance rejects most openings before the longer look.
    for (const uint64_t nodes : {2'000, 40'000}) {
      if (tilt > 3 * kEven) break;
      const auto report = engine.search(*game, {.nodes = nodes}, host);
      if (!report) return failure(report.error());
      tilt = std::abs(practical_chance(variant, report->best().score) - 0.5);
    }
    if (tilt < least_tilt) {
      least_tilt = tilt;
      evenest = std::move(game);
    }
    if (host.should_stop(host.now_ms())) break;
  }
  return evenest;
}

}  // namespace flipfive
