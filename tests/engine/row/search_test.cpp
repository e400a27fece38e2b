#include "row/searcher.h"
#include "search/weights_file.h"
#include "support.h"

using namespace flipfive;
using namespace flipfive::row::testing;

namespace {

constexpr const char* kMiddleGame = "h8 h9 j10 i9 g9 i7 i8 j8";

void check_lines(const Game& game, const Report& report) {
  for (const Line& line : report.lines) {
    const auto replayed = game.clone();
    REQUIRE_FALSE(line.moves.empty());
    for (const Point move : line.moves) REQUIRE(replayed->play(move) == Refusal::kNone);
  }
}

}  // namespace

TEST_CASE("any position and any budget gets legal lines") {
  Player player;
  Random random(4);
  for (const char* name : {"row:3x3:3", "row:26x3:3", "row:7x6:4", "five", "gomoku-standard",
                           "renju", "row:10x10:6", "row:26x26:5", "row:20x26:12", "row:26x26:26"}) {
    const Variant variant = variant_named(name);
    const int size = variant.size();
    for (const int empties : {size, size - 1, size - 7, size * 3 / 4, std::max(size - 220, 1)}) {
      const auto game = random_game(variant, empties, random);
      CAPTURE(name);
      CAPTURE(game->position().text());
      for (const uint64_t nodes : {1, 3000}) {
        const Report report = player.search(*game, {.nodes = nodes, .lines = 1 + random.below(3)});
        check_lines(*game, report);
        CHECK(report.nodes < nodes + 5000);
      }
    }
  }
}

TEST_CASE("a search that is cut short claims no loss in a position that holds") {
  Player player;
  Random random(6);
  int holding = 0;
  for (int round = 0; round < 12; ++round) {
    const auto game = random_game(variant_named("row:6x5:4"), 25, random);
    if (player.search(*game, {.exact = true}).best().score.kind == Score::Kind::kLoss) continue;
    ++holding;
    for (uint64_t nodes = 10; nodes < 1500; nodes += nodes / 4) {
      player.clear();
      REQUIRE(player.search(*game, {.nodes = nodes}).best().score.kind != Score::Kind::kLoss);
    }
  }
  CHECK(holding > 3);
}

TEST_CASE("a search goes to the depth it is given") {
  Player player;
  for (const int depth : {1, 2, 7}) {
    CHECK(player.search(*game_after("gomoku", kMiddleGame), {.depth = depth}).best().depth ==
          depth);
  }
}

TEST_CASE("a cleared engine repeats its search, whatever it did before") {
  Player player;
  const auto game = game_after("gomoku", kMiddleGame);
  const Report first = player.search(*game, {.depth = 9});
  player.search(*game_after("renju", kMiddleGame), {.nodes = 5000, .exact = true});
  player.clear();
  const Report again = player.search(*game, {.depth = 9});
  CHECK(again.nodes == first.nodes);
  CHECK(again.best().moves == first.best().moves);
}

TEST_CASE("the same stones are judged afresh when the other side is to move") {
  Player player;
  const auto game = game_after("gomoku", "h8 a1 i8 b1 j8 c2");
  CHECK(player.search(*game, {.depth = 4}).best().score.kind == Score::Kind::kWin);
  const auto other = make_game(game->variant(), {game->position().cells, Side::kWhite});
  CHECK(player.search(**other, {.depth = 4}).best().score.kind != Score::Kind::kWin);
}

TEST_CASE("a three is blocked at any length") {
  Player player;
  const auto game = game_after("row:12x12:7", "d6 a1 e6 l1 f6 a12 g6 l12 h6");
  const std::string move = game->variant().point_name(player.search(*game, {.nodes = 1}).move());
  CHECK((move == "c6" || move == "i6"));
}

TEST_CASE("a board with no room for a line is a draw at once") {
  const auto game = make_game("row:26x3:26", "", "a1 b1 a2 b2 a3 b3");
  CHECK(Player().search(**game, {.depth = 1}).best().score == Score{Score::Kind::kExact, 0});
}

TEST_CASE("weights of the wrong size are refused") {
  const std::vector<uint8_t> payload(100);
  CHECK(row::make_searcher(seal_weights({"row", 1}, payload), 1024).error() ==
        "the row weights have the wrong size");
}
