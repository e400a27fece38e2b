// What every variant promises, checked on seeded random games.
#include <algorithm>

#include "core/random.h"
#include "games.h"
#include "rules/reference.h"

using namespace flipfive;
using namespace flipfive::testing;

namespace {

struct Trial {
  const char* variant;
  int games;
};

constexpr Trial kTrials[] = {{"othello", 12},        {"five", 12},       {"gomoku", 2},
                             {"gomoku-standard", 3}, {"renju", 4},       {"row:3x3:3", 40},
                             {"row:6x6:4", 15},      {"row:10x10:6", 3}, {"row:3x26:9", 4},
                             {"row:26x3:26", 2},     {"row:26x26:5", 1}};

// On a large board the stones crowd into a corner, where lines and forbidden points soon arise.
Point random_move(const Game& game, Random& random) {
  const auto legal = game.legal_moves();
  auto crowded = legal;
  const int width = game.variant().width;
  std::erase_if(crowded, [&](Point point) { return point / width >= 9 || point % width >= 9; });
  const auto& moves = crowded.empty() ? legal : crowded;
  return moves[random.below(moves.size())];
}

void for_each_game(auto visit) {
  Random random(7);
  for (const Trial& trial : kTrials) {
    for (int i = 0; i < trial.games; ++i) {
      const auto game = game_after(trial.variant);
      while (!game->outcome()) game->play(random_move(*game, random));
      INFO(std::string(trial.variant), " game ", i);
      visit(*game);
    }
  }
}

Point disagreement(const Game& game, const Reference& reference) {
  for (Point point = 0; point < game.variant().size(); ++point) {
    if (game.check(point) != reference.check(point, game.turn())) return point;
    if (game.check(point) != Refusal::kNone) continue;
    if (!std::ranges::equal(game.flips(point), reference.flips(point, game.turn()))) return point;
  }
  return kNoPoint;
}

}  // namespace

TEST_CASE("every check, flip, pass and result agrees with the naive rules") {
  int passes = 0;
  int forbidden = 0;
  for_each_game([&](const Game& played) {
    const auto game = make_game(played.variant());
    Reference reference{game->variant(), game->position()};
    for (const Move& move : played.moves()) {
      REQUIRE(disagreement(*game, reference) == kNoPoint);
      for (Point point = 0; point < game->variant().size(); ++point) {
        forbidden += game->check(point) == Refusal::kForbidden;
      }
      game->play(move.point);
      reference.play(move.point);
      REQUIRE(game->position() == reference.position);
      REQUIRE((game->outcome() == reference.outcome()));
      passes += game->passed();
    }
  });
  CHECK(passes > 0);
  CHECK(forbidden > 0);
}

TEST_CASE("undo retraces a game, and a position read back from text plays on alike") {
  for_each_game([](Game& game) {
    const std::vector<Move> moves(game.moves().begin(), game.moves().end());
    const auto finished = game.clone();
    CHECK((game_after(game.variant().name(), "", game.position().text())->outcome() ==
           game.outcome()));
    for (size_t left = moves.size(); left > 0; --left) {
      REQUIRE(game.undo());
      REQUIRE(game.turn() == moves[left - 1].side);
      if (left % 8 != 0) continue;
      const auto fresh = game_after(game.variant().name(), "", game.position().text());
      REQUIRE(fresh->legal_moves() == game.legal_moves());
    }
    CHECK_FALSE(game.undo());
    CHECK(game.position() == Position::initial(game.variant()));
    for (const Move& move : moves) game.play(move.point);
    CHECK(game.position() == finished->position());
  });
}

TEST_CASE("a game turned half round has the same winner") {
  for_each_game([](const Game& game) {
    const auto turned = make_game(game.variant());
    for (const Move& move : game.moves()) {
      REQUIRE(turned->play(game.variant().size() - 1 - move.point) == Refusal::kNone);
    }
    REQUIRE(turned->outcome().has_value());
    CHECK((turned->outcome()->winner == game.outcome()->winner));
  });
}

TEST_CASE("a refused move changes nothing") {
  for_each_game([](Game& game) {
    CHECK(game.play(0) == Refusal::kGameOver);
    CHECK(game.legal_moves().empty());
    game.undo();
    const Position before = game.position();
    CHECK(game.play(-1) == Refusal::kOffBoard);
    CHECK(game.play(game.variant().size()) == Refusal::kOffBoard);
    CHECK(game.play(game.moves().front().point) == Refusal::kOccupied);
    CHECK(game.position() == before);
  });
}
