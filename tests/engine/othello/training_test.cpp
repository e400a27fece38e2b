#include <unistd.h>

#include <cmath>
#include <filesystem>
#include <fstream>

#include "boards.h"
#include "othello/evaluator.h"
#include "othello/probcut.h"
#include "othello/training/learner.h"
#include "othello/training/spread_fit.h"
#include "othello/training/train.h"
#include "search/weights_file.h"

using namespace flipfive;
using namespace flipfive::othello;
using namespace flipfive::testing;

namespace {

Result<std::vector<uint8_t>> train_on(std::string_view games, TrainingJob job) {
  const auto path =
      std::filesystem::temp_directory_path() / ("flipfive-othello-" + std::to_string(getpid()));
  std::ofstream(path) << games;
  job.samples = {path};
  auto weights = train(job);
  std::filesystem::remove(path);
  return weights;
}

}  // namespace

TEST_CASE("the search's integer evaluation agrees with the network that is trained") {
  const auto model = std::make_unique<Model>(shipped_model());
  const auto evaluator = std::make_unique<Evaluator>(*model);
  Random random(1);
  std::vector<Example> examples;
  for (int round = 0; round < 200; ++round) {
    const Board board = played_board(10 + round % 50, random);
    examples.push_back({board, static_cast<float>(evaluator->evaluate(Node::of(board))) / kDisc});
  }
  CHECK(std::sqrt(Learner(*model).learn(examples, 0) / examples.size()) < 0.15);
}

TEST_CASE("training learns each side's scores, from the moves that were searched") {
  const auto weights = train_on("othello f5 d6/f4/e-12 c3/c4/e20\n", {.epochs = 60, .rate = 0.003});
  REQUIRE(weights.has_value());
  const auto evaluator = std::make_unique<Evaluator>(**read_model(*weights));
  const Node after_f5 = Node::of(kStart.after(37));
  CHECK(std::abs(evaluator->evaluate(after_f5) + 12 * kDisc) < 2 * kDisc);
  CHECK(std::abs(evaluator->evaluate(after_f5.after(43)) - 20 * kDisc) < 2 * kDisc);
}

TEST_CASE("training resumes from a weights file, and says why it cannot run") {
  const auto shipped = built_in_weights(Variant{});
  const std::vector<uint8_t> start(shipped.begin(), shipped.end());
  CHECK((train({.start = start}) == start));
  CHECK((train({.seed = 1}) != train({.seed = 2})));
  CHECK(mentions(train({.start = {start.begin(), start.end() - 1}}).error(), "damaged"));
  CHECK(mentions(train({.start = seal_weights({"othello", 1}, {})}).error(), "size"));
  CHECK(mentions(train_on("gomoku h8/h8/e0\n", {}).error(), "not Othello"));
  CHECK(mentions(train_on("othello f5 d6\n", {}).error(), "no searched position"));
}

TEST_CASE("the fitted spread is a few discs, and grows with the depth to be guessed") {
  const auto model = std::make_unique<Model>(shipped_model());
  model->spread = {};
  Random random(2);
  std::vector<Example> examples;
  for (int empties = 10; empties < 15; ++empties) {
    for (int round = 0; round < 3; ++round) examples.push_back({played_board(empties, random), 0});
  }
  fit_spread(*model, examples);
  const Spreads spreads(*model);
  CHECK(spreads.at(12, 2).of_evaluation > 2 * kDisc);
  CHECK(spreads.at(12, 12).of_evaluation > spreads.at(12, 2).of_evaluation);
  CHECK(spreads.at(12, 12).of_evaluation < 16 * kDisc);
}
