#include "games.h"

using namespace flipfive;
using namespace flipfive::testing;

TEST_CASE("the first move") {
  const auto game = game_after("othello");
  CHECK(names(*game, game->legal_moves()) == "d3 c4 f5 e6");
  CHECK(names(*game, game->flips(point(*game, "d3"))) == "d4");
  CHECK(game->check(point(*game, "c3")) == Refusal::kNoFlips);
}

TEST_CASE("a move flips in all eight directions, and runs of six") {
  const auto star = game_with("othello", "b2 d2 f2 b4 f4 b6 d6 f6", "c3 d3 e3 c4 e4 c5 d5 e5");
  CHECK(star->flips(point(*star, "d4")).size() == 8);
  const auto longest = game_with("othello", "h8", "b2 c3 d4 e5 f6 g7");
  CHECK(longest->flips(point(*longest, "a1")).size() == 6);
}

TEST_CASE("a run does not wrap round an edge") {
  const auto game = game_with("othello", "a2 d8", "h1 e8");
  CHECK(names(*game, game->legal_moves()) == "f8");
}

TEST_CASE("the shortest game is a wipe-out") {
  const auto game = game_after("othello", "e6 f4 e3 f6 g5 d6 e7 f5 c5");
  CHECK((game->outcome() == Outcome{Side::kBlack}));
  CHECK(game->position().count(Cell::kBlack) == 13);
}

TEST_CASE("a side with no move passes, from the start too") {
  const auto game = game_with("othello", "b1 b8", "a1 a8");
  CHECK(game->passed());
  CHECK(game->turn() == Side::kWhite);
  game->play(point(*game, "c1"));
  CHECK(game->passed());
  game->undo();
  CHECK(names(*game, game->legal_moves()) == "c1 c8");
}

TEST_CASE("equal discs and no moves is a draw") {
  CHECK((game_with("othello", "a1", "h8")->outcome() == Outcome{}));
}
