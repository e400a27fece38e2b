#include "othello/training/train.h"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <utility>

#include "othello/training/learner.h"
#include "othello/training/spread_fit.h"
#include "training/samples.h"

namespace flipfive::othello {

namespace {

constexpr double kDefaultRate = 0.02;
// How much of a position's value comes from what happened next rather than from its own search.
constexpr float kHindsight = 0.8F;

// Fitting ProbCut takes searches, so a small job gets few of them.
constexpr size_t kExamplesPerSpreadPosition = 2000;
constexpr size_t kMostSpreadPositions = 1000;

void add_examples(const Sample& sample, std::vector<Example>& examples) {
  struct Turn {
    Board board;
    float sign;  // 1 for Black
  };
  std::vector<Turn> turns;
  Turn turn{kStart, 1};
  for (const SamplePly& ply : sample.plies) {
    if (turn.board.moves() == 0) turn = {turn.board.passed(), -turn.sign};
    turns.push_back(turn);
    turn = {turn.board.after(ply.move), -turn.sign};
  }
  std::optional<float> next_for_black;
  for (auto i = std::ssize(turns) - 1; i >= 0 && sample.plies[i].best != kNoPoint; --i) {
    const SamplePly& ply = sample.plies[i];
    auto discs = static_cast<float>(ply.score.value);
    if (next_for_black && !ply.score.is_proved() && ply.move == ply.best) {
      discs += kHindsight * (*next_for_black * turns[i].sign - discs);
    }
    next_for_black = discs * turns[i].sign;
    examples.push_back({turns[i].board, discs});
  }
}

Result<std::vector<Example>> read_examples(const std::vector<std::string>& paths) {
  std::vector<Example> examples;
  for (const std::string& path : paths) {
    bool foreign = false;
    const auto read = read_samples(path, [&](const Sample& sample) {
      foreign |= !sample.variant.is_othello();
      if (!foreign) add_examples(sample, examples);
    });
    if (!read) return failure(read.error());
    if (foreign) return failure(path + " holds games that are not Othello");
  }
  if (examples.empty() && !paths.empty()) return failure("the games hold no searched position");
  return examples;
}

void shuffle(std::vector<Example>& examples, Random& random) {
  for (size_t count = examples.size(); count > 1; --count) {
    std::swap(examples[count - 1], examples[random.below(count)]);
  }
}

void fit_networks(Model& model, std::vector<Example>& examples, const TrainingJob& job,
                  Random& random) {
  // A larger batch costs less for each example, but a small job needs its steps.
  const size_t batch = std::clamp<size_t>(examples.size() / 400, 64, 32768);
  Learner learner(model);
  for (int epoch = 0; epoch < job.epochs; ++epoch) {
    if (epoch > 0) shuffle(examples, random);
    double squared_errors = 0;
    for (size_t first = 0; first < examples.size(); first += batch) {
      // The rate climbs quickly, then falls to nothing.
      const double done = (epoch + double(first) / examples.size()) / job.epochs;
      const double rate = job.rate.value_or(kDefaultRate) * std::min(0.02 + 30 * done, 1 - done);
      squared_errors += learner.learn(
          std::span(examples).subspan(first, std::min(batch, examples.size() - first)), rate);
    }
    char line[100];
    std::snprintf(line, sizeof line, "epoch %d of %d: error %.3f discs over %zu positions",
                  epoch + 1, job.epochs, std::sqrt(squared_errors / examples.size()),
                  examples.size());
    job.log(line);
  }
}

}  // namespace

Result<std::vector<uint8_t>> train(const TrainingJob& job) {
  Random random(job.seed);
  const auto model = job.start.empty() ? untrained_model(random) : read_model(job.start);
  if (!model) return failure(model.error());
  auto examples = read_examples(job.samples);
  if (!examples) return failure(examples.error());
  if (!examples->empty()) {
    shuffle(*examples, random);
    fit_networks(**model, *examples, job, random);
    job.log("fitting ProbCut");
    const size_t positions =
        std::min(examples->size() / kExamplesPerSpreadPosition, kMostSpreadPositions);
    fit_spread(**model, std::span(*examples).first(positions));
  }
  return write_model(**model);
}

}  // namespace flipfive::othello
