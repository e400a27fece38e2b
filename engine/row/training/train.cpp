#include "row/training/train.h"

#include <algorithm>
#include <span>
#include <string>
#include <utility>

#include "row/networks.h"
#include "row/training/model.h"

namespace flipfive::row {

namespace {

constexpr double kDefaultRate = 0.002;
constexpr int kBatch = 256;
constexpr size_t kGamesPerShuffle = 6000;  // their positions take about 400 MB
constexpr size_t kHoldOutOneIn = 50;

template <class T>
void shuffle(std::vector<T>& items, Random& random) {
  for (size_t i = items.size(); i > 1; --i) std::swap(items[i - 1], items[random.below(i)]);
}

std::string describe(const Losses& losses) {
  return "value loss " + std::to_string(losses.value / std::max(losses.values, 1)) +
         ", move loss " + std::to_string(losses.policy / std::max(losses.policies, 1)) + " on " +
         std::to_string(losses.values) + " positions";
}

class Trainer {
 public:
  Trainer(const Network& start, Slips slips, Random& random)
      : model_(start), examples_(slips), random_(random) {}

  const Network& network() const { return model_.network(); }

  /// One pass over the games, while the learning rate moves in a straight line. At a rate of 0 it
  /// only measures.
  Losses pass(std::span<const Sample> games, double first_rate, double last_rate) {
    Losses losses;
    const bool learn = first_rate > 0;
    const double fall_per_game = (first_rate - last_rate) / std::max<size_t>(games.size(), 1);
    for (size_t done = 0; done < games.size(); done += kGamesPerShuffle) {
      const auto share = games.subspan(done, std::min(kGamesPerShuffle, games.size() - done));
      examples_.clear();
      for (const Sample& game : share) examples_.add(game);
      shuffle(examples_.positions, random_);
      double rate = first_rate - fall_per_game * done;
      const double fall = fall_per_game * share.size() / (examples_.positions.size() + 1);
      for (const Example& example : examples_.positions) {
        model_.run(example,
                   std::span(examples_.points).subspan(example.first_point, example.points), learn,
                   losses);
        rate -= fall;
        if (learn && ++learned_ % kBatch == 0) model_.step(static_cast<float>(rate));
      }
    }
    return losses;
  }

 private:
  Model model_;
  Examples examples_;
  Random& random_;
  uint64_t learned_ = 0;
};

}  // namespace

Result<std::vector<uint8_t>> train(const TrainingJob& job) {
  Random random(job.seed);
  auto networks =
      job.start.empty() ? Networks(*starting_network(random)) : Networks::load(job.start);
  if (!networks) return failure(networks.error());

  std::vector<Sample> games;
  std::vector<Sample> held_out;
  for (const std::string& path : job.samples) {
    size_t number = 0;
    bool foreign = false;
    const auto read = read_samples(path, [&](const Sample& sample) {
      foreign |= sample.variant.is_othello();
      // By chance and not by count, since a file takes its variants in turn.
      (Random(++number).below(kHoldOutOneIn) == 0 ? held_out : games).push_back(sample);
    });
    if (!read) return failure(read.error());
    if (foreign) return failure(path + " holds games of Othello, not of k in a row");
  }

  Trainer trainer(networks->of(job.variant),
                  is_drawish(job.variant) ? Slips::kCount : Slips::kIgnored, random);
  const double rate = job.rate.value_or(kDefaultRate);
  for (int epoch = 0; epoch < job.epochs && !games.empty(); ++epoch) {
    shuffle(games, random);
    const auto rate_after = [&](int epochs) { return rate * (job.epochs - epochs) / job.epochs; };
    const Losses trained = trainer.pass(games, rate_after(epoch), rate_after(epoch + 1));
    job.log("epoch " + std::to_string(epoch + 1) + ": " + describe(trained) +
            "; held out: " + describe(trainer.pass(held_out, 0, 0)));
  }
  networks->replace(job.variant, trainer.network());
  return networks->save();
}

}  // namespace flipfive::row
