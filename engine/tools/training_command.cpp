// selfplay and train: the commands that make the weights.
#include <filesystem>
#include <fstream>
#include <iostream>
#include <memory>

#include "othello/training/train.h"
#include "row/training/train.h"
#include "tools/files.h"
#include "tools/options.h"
#include "tools/progress_line.h"
#include "training/job.h"
#include "training/self_play.h"

namespace flipfive::tools {

namespace {

struct SelfPlayCommand {
  std::vector<std::string> variants = {"othello"};
  SelfPlay settings;
  EngineOptions engine{.table_mb = 2};
  std::pair<int, int> random_plies = {settings.least_random_plies, settings.most_random_plies};
  int games = 1000;
  std::string out;

  void run() {
    for (const std::string& name : variants) {
      settings.variants.push_back(must(Variant::parse(name)));
    }
    std::tie(settings.least_random_plies, settings.most_random_plies) =
        std::minmax(random_plies.first, random_plies.second);
    const Limits& limits = settings.limits;
    if (!limits.depth && !limits.nodes && !limits.time_ms && !limits.level) {
      throw std::runtime_error("self-play needs --depth, --nodes, --time or --level");
    }
    Engine player = engine.load(settings.variants.front());
    ProgressLine progress;
    must(write_samples(player, settings, out, games, [&](int done) {
      progress.show(std::to_string(done) + " of " + std::to_string(games) + " games");
    }));
  }
};

struct TrainCommand {
  std::string variant = "othello";
  TrainingJob job;
  std::string from;
  std::string out;

  void run() {
    if (!from.empty()) job.start = read_bytes(from);
    job.log = [](std::string_view line) { std::cerr << line << '\n'; };
    job.variant = must(Variant::parse(variant));
    // Opened before the long work, and renamed after it, so that no failure costs weights.
    const std::string partial = out + ".partial";
    std::ofstream file(partial, std::ios::binary);
    if (!file) throw std::runtime_error("cannot write " + out);
    auto weights = job.variant.is_othello() ? othello::train(job) : row::train(job);
    if (!weights) std::filesystem::remove(partial);
    const auto bytes = must(std::move(weights));
    file.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
    file.close();
    if (!file) throw std::runtime_error("cannot write " + out);
    std::filesystem::rename(partial, out);
  }
};

}  // namespace

void add_training_commands(CLI::App& app) {
  const auto play = std::make_shared<SelfPlayCommand>();
  SelfPlay& settings = play->settings;
  auto* command = app.add_subcommand("selfplay", "Play games for training; run it again to resume");
  command->add_option("--variant", play->variants, "Variants of one family, taken in turn");
  command->add_option("--out", play->out, "The file of games")->required();
  command->add_option("--games", play->games, "How many the file should hold")
      ->check(CLI::Range(1, 1'000'000'000));
  add_limit_options(*command, settings.limits);
  command->add_option("--random-plies", play->random_plies, "Least and most random first moves")
      ->check(CLI::Range(0, 676));
  command->add_option("--noise", settings.noise, "Chance of a random move later on")
      ->check(CLI::Range(0.0, 1.0));
  command->add_option("--noise-level", settings.noise_level, "Play this level's move instead")
      ->check(CLI::Range(1, kTopLevel - 1));
  command->add_option("--exact-empties", settings.exact_empties,
                      "Solve from this many empty points");
  command->add_option("--most-plies", settings.most_plies, "Stop a game at this length");
  command->add_option("--seed", settings.seed, "Different seeds give different games");
  play->engine.add_to(*command);
  command->callback([play] { play->run(); });

  const auto train = std::make_shared<TrainCommand>();
  command = app.add_subcommand("train", "Fit weights to self-play games");
  add_variant_option(*command, train->variant);
  command
      ->add_option("samples", train->job.samples, "Self-play files; none gives untrained weights")
      ->check(CLI::ExistingFile);
  command->add_option("--out", train->out, "The weights file to write")->required();
  command->add_option("--from", train->from, "Weights to resume from")->check(CLI::ExistingFile);
  command->add_option("--epochs", train->job.epochs, "Passes over the games")
      ->check(CLI::Range(0, 10'000));
  command->add_option("--rate", train->job.rate, "Learning rate")->check(CLI::PositiveNumber);
  command->add_option("--seed", train->job.seed, "Orders the games");
  command->callback([train] { train->run(); });
}

}  // namespace flipfive::tools
