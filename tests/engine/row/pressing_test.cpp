// How the engine plays where correct play draws.
#include "row/traps.h"
#include "support.h"

using namespace flipfive;
using namespace flipfive::row;
using namespace flipfive::row::testing;

namespace {

// The engine has `own`, and the other side plays at random.
std::unique_ptr<Game> against_chance(Player& player, std::string_view variant, Side own,
                                     uint64_t nodes, Random& random) {
  auto game = game_after(variant, "");
  while (!game->outcome() && !game->is_dead()) {
    const auto moves = game->legal_moves();
    game->play(game->turn() == own ? player.search(*game, {.nodes = nodes}).move()
                                   : moves[random.below(moves.size())]);
  }
  return game;
}

}  // namespace

TEST_CASE("a three is a trap, and a four or a dead move is none") {
  const auto game = game_after("five", "d4 e5 e4 c5 a8 h8 b8 h1 c8 g2");
  const auto board = std::make_unique<Board>();
  board->set(game->variant(), game->position(), game->moves());
  Evaluator evaluator(*board, network("five"));
  AlphaBeta alpha_beta(*board, evaluator, 1 << 16);
  const auto square = [&](const char* name) {
    return square_of(game->variant().parse_point(name), 8);
  };
  SquareSet moves;
  for (const char* name : {"f4", "d8", "h7"}) moves.insert(square(name));
  Host host;
  Budget budget({}, host);
  const MoveBonuses lures = weigh_traps(*board, evaluator, alpha_beta, moves, budget);
  CHECK(lures[square("d8")] == 0);
  CHECK(lures[square("f4")] > lures[square("h7")]);
}

TEST_CASE("a lure breaks a tie, but is left out of the value and outweighs no loss") {
  const auto game = game_after("row:3x3:3", "b2");
  const auto board = std::make_unique<Board>();
  board->set(game->variant(), game->position(), game->moves());
  Evaluator evaluator(*board, network());
  for (const char* name : {"a1", "c3", "b1"}) {
    const Square lured = square_of(game->variant().parse_point(name), 3);
    AlphaBeta alpha_beta(*board, evaluator, 1 << 16);
    MoveBonuses lures{};
    lures[lured] = kLargestLure;
    alpha_beta.set_lures(lures);
    Host host;
    Budget budget({}, host);
    const auto choice =
        alpha_beta.choose(board->empties(), 30, {*board->empties().begin()}, budget);
    CHECK((choice.move == lured) == (std::string_view(name) != "b1"));
    CHECK(choice.value == 0);
  }
}

TEST_CASE("whole games never throw away a solved board's result") {
  Player player;
  Random random(8);
  for (const char* name : {"row:3x3:3", "row:4x4:4", "row:5x4:4"}) {
    for (const Side own : {Side::kBlack, Side::kWhite}) {
      const auto outcome = against_chance(player, name, own, 20'000, random)->outcome();
      CHECK((!outcome || outcome->winner != opponent(own)));
    }
  }
  for (const char* name : {"row:4x3:3", "row:6x5:4", "row:6x6:4"}) {
    const auto game = against_chance(player, name, Side::kBlack, 20'000, random);
    CHECK(game->outcome().value().winner == Side::kBlack);
  }
}

TEST_CASE("a long line is built without delay, and scattered stones promise nothing") {
  Player player;
  Random random(9);
  const auto game = against_chance(player, "row:19x19:14", Side::kBlack, 200, random);
  CHECK(game->outcome().value().winner == Side::kBlack);
  CHECK(game->moves().size() < 60);

  const auto scattered = random_game(variant_named("row:26x26:20"), 620, random);
  CHECK(std::abs(player.search(*scattered, {.nodes = 500}).best().score.value) < 20);
}
