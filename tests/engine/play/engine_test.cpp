// The driver, the levels and the openings, over every variant.
#include <set>

#include "engines.h"
#include "games/opening.h"
#include "search/chance.h"
#include "search/weights_file.h"

using namespace flipfive;
using namespace flipfive::testing;

namespace {

constexpr const char* kVariants[] = {"othello", "five",      "gomoku",      "gomoku-standard",
                                     "renju",   "row:3x3:3", "row:10x10:6", "row:3x20:7"};

// Ticks once for each look at the clock, so that time limits can be tested without timing.
struct TickingHost : Host {
  double now_ms() override { return ++ticks; }
  bool should_stop(double /*now_ms*/) override { return ticks >= stop_at; }
  void on_progress(const Report& report) override { depths.push_back(report.best().depth); }
  double ticks = 0;
  double stop_at = 1e9;
  std::vector<int> depths;
};

}  // namespace

TEST_CASE("any budget gives distinct legal lines, best first") {
  Engine engine = loaded_engine();
  Random random(3);
  for (const char* name : kVariants) {
    for (int round = 0; round < 10; ++round) {
      const Variant variant = *Variant::parse(name);
      const auto game = random_opening(variant, random.below(std::min(variant.size(), 58)), random);
      const Limits limits{.nodes = 1 + random.below(2000), .lines = 1 + random.below(5)};
      INFO(std::string(name), " ", game->position().text());
      const Report report = search(engine, *game, limits);
      std::set<Point> firsts;
      for (const Line& line : report.lines) {
        CHECK(is_legal_line(*game, line.moves));
        CHECK(line.score.rank() <= report.best().score.rank());
        firsts.insert(line.moves.front());
      }
      CHECK(firsts.size() == std::min<size_t>(limits.lines, game->legal_moves().size()));
    }
  }
}

TEST_CASE("a search ends at its time, its depth, or when told to") {
  Engine engine = loaded_engine();
  for (const char* name : {"othello", "gomoku"}) {
    const auto game = game_after(name, "f5 f6");
    TickingHost timed;
    CHECK(engine.search(*game, {.time_ms = 10}, timed)->time_ms < 20);
    TickingHost stopped;
    stopped.stop_at = 5;
    CHECK(game->check(engine.search(*game, {.exact = true}, stopped)->move()) == Refusal::kNone);
    TickingHost deep;
    CHECK(engine.search(*game, {.depth = 3}, deep)->best().depth == 3);
    CHECK(std::ranges::is_sorted(deep.depths));
    CHECK(deep.depths.back() == 3);
  }
}

TEST_CASE("a search keeps to the moves it is given") {
  Engine engine = loaded_engine();
  const auto game = game_after("gomoku", "h8 a1 h9 a2 h10 a3 h11 b5");
  CHECK(search(engine, *game, {.depth = 2}).best().score == Score{Score::Kind::kWin, 1});
  const Point corner = point(*game, "o15");
  CHECK(search(engine, *game, {.depth = 2, .moves = {corner}}).move() == corner);
}

TEST_CASE("a search that cannot be made says why") {
  Engine engine = loaded_engine();
  Host host;
  const auto game = game_after("othello");
  const auto why = [&](const Limits& limits) { return engine.search(*game, limits, host).error(); };
  CHECK(mentions(why({.level = 11}), "1 to 10"));
  CHECK(mentions(why({.level = 3, .exact = true}), "not both"));
  CHECK(mentions(why({.depth = 0}), "at least 1"));
  CHECK(mentions(why({.moves = {0}}), "flips no disc"));
  CHECK(mentions(why({.moves = {19, 19}}), "d3 is listed twice"));
  CHECK(mentions(engine.search(*game_with("othello", "a1", ""), {}, host).error(), "over"));
  CHECK(mentions(Engine().search(*game, {}, host).error(), "no weights"));
}

TEST_CASE("the low levels finish a game of any variant, and a seed repeats it") {
  Engine engine = loaded_engine();
  for (const char* name : kVariants) {
    const auto play = [&] {
      auto game = game_after(name);
      while (!game->outcome()) {
        const Limits limits{.level = game->turn() == Side::kBlack ? 1 : 3, .seed = 5};
        REQUIRE(game->play(search(engine, *game, limits).move()) == Refusal::kNone);
      }
      return game->position();
    };
    CHECK(play() == play());
  }
}

TEST_CASE("even level 1 takes a win in one") {
  Engine engine = loaded_engine();
  const auto game = game_after("five", "a1 a8 b1 b8 c1 c8 d1 h5");
  for (uint64_t seed = 0; seed < 20; ++seed) {
    CHECK(search(engine, *game, {.level = 1, .seed = seed}).move() == point(*game, "e1"));
  }
}

TEST_CASE("openings vary with the seed at full strength") {
  Engine engine = loaded_engine();
  std::set<Point> firsts;
  for (uint64_t seed = 0; seed < 20; ++seed) {
    firsts.insert(search(engine, *game_after("othello"), {.depth = 2, .seed = seed}).move());
  }
  CHECK(firsts.size() == 4);
}

TEST_CASE("a balanced opening is unfinished and about even") {
  Engine engine = loaded_engine();
  Host host;
  Random random(1);
  const auto game = *balanced_opening(engine, Variant{}, random, host);
  CHECK(game->moves().size() == 8);
  CHECK(std::abs(search(engine, *game, {.depth = 6}).best().score.value) < 5);
}

TEST_CASE("a damaged weights file is refused with the cause") {
  const std::vector<uint8_t> payload = {1, 2, 3};
  const WeightsFormat format{"row", 4};
  auto file = seal_weights(format, payload);
  CHECK(std::ranges::equal(*open_weights(format, file), payload));
  CHECK(mentions(open_weights({"row", 5}, file).error(), "version 4"));
  CHECK(mentions(open_weights({"othello", 4}, file).error(), "another game"));
  CHECK(mentions(open_weights(format, payload).error(), "not a Flipfive weights file"));
  file.back() ^= 1;
  CHECK(mentions(open_weights(format, file).error(), "checksum"));
  file.pop_back();
  CHECK(mentions(open_weights(format, file).error(), "2 bytes instead of 3"));
}
