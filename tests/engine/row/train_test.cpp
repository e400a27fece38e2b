#include "row/training/train.h"

#include <filesystem>
#include <fstream>

#include "row/evaluator.h"
#include "row/training/model.h"
#include "support.h"
#include "training/samples.h"

using namespace flipfive;
using namespace flipfive::row;
using namespace flipfive::row::testing;

namespace {

// Black is told that j10 is best and nearly wins.
constexpr const char* kLesson = "gomoku h8 h9 i9 g7 j10/j10/e500";

}  // namespace

TEST_CASE("what the model learns is what the engine sees") {
  Random random(5);
  Model model(*starting_network(random));
  Examples examples(Slips::kIgnored);
  examples.add(parse_sample(kLesson).value());
  REQUIRE(examples.positions.size() == 1);
  constexpr int kSteps = 60;
  for (int step = 0; step < kSteps; ++step) {
    Losses losses;
    model.run(examples.positions[0], examples.points, true, losses);
    model.step(0.004F * static_cast<float>(kSteps - step) / kSteps);
  }

  const auto game = game_after("gomoku", "h8 h9 i9 g7");
  const auto board = std::make_unique<Board>();
  board->set(game->variant(), game->position(), game->moves());
  const Networks saved = Networks::load(Networks(model.network()).save()).value();
  Evaluator evaluator(*board, saved.of(game->variant()));
  CHECK(evaluator.value() == doctest::Approx(500).epsilon(0.2));
  MoveQueue queue;
  evaluator.rank(board->empties(), {}, queue);
  CHECK(game->variant().point_name(point_of(queue.next().square, 15)) == "j10");
}

TEST_CASE("training starts from playable weights, keeps them without games and refuses Othello's") {
  const auto start = train({}).value();
  CHECK(Networks::load(start));
  CHECK(train({.start = start}).value() == start);

  const auto path = std::filesystem::temp_directory_path() / "flipfive-row-train-test.txt";
  std::ofstream(path) << "othello f5\n";
  CHECK(train({.samples = {path.string()}}).error().ends_with("not of k in a row"));
  std::filesystem::remove(path);
}

TEST_CASE("drawish boards get a network of their own, which starts as the general one") {
  Random random(5);
  const auto first = starting_network(random);
  const auto second = starting_network(random);
  Networks networks(*first);
  CHECK(networks.of(variant_named("five")).embeddings == first->embeddings);

  networks.replace(variant_named("five"), *second);
  networks = Networks::load(networks.save()).value();
  for (const char* name : {"five", "row:15x9:5", "row:26x26:6"}) {
    CHECK(networks.of(variant_named(name)).embeddings == second->embeddings);
  }
  for (const char* name : {"renju", "row:10x10:5", "row:7x6:4"}) {
    CHECK(networks.of(variant_named(name)).embeddings == first->embeddings);
  }
}

TEST_CASE("a slip lowers the value of the position before it only if slips count") {
  const Sample sample = parse_sample("five d4 e5 a1/d5/e0 e4/e4/e2000").value();
  const auto value_before_slip = [&](Slips slips) {
    Examples examples(slips);
    examples.add(sample);
    return examples.positions.front().value;
  };
  CHECK(value_before_slip(Slips::kIgnored) == 0.5F);
  CHECK(value_before_slip(Slips::kCount) < 0.1F);
}
