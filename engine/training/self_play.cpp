#include "training/self_play.h"

#include <filesystem>
#include <fstream>
#include <utility>

#include "games/nearby.h"
#include "games/opening.h"

namespace flipfive {

namespace {

// Counts the games in a file, and drops a last line that was cut off.
Result<int> prepare_to_resume(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  int games = 0;
  uintmax_t whole_bytes = 0;
  for (std::string line; std::getline(file, line); ++games) {
    if (games == 0 && !Variant::parse(line.substr(0, line.find(' ')))) {
      return failure(path + " is not a self-play file");
    }
    if (file.eof()) {
      std::filesystem::resize_file(path, whole_bytes);
      break;
    }
    whole_bytes += line.size() + 1;
  }
  return games;
}

// A long forced win in k in a row is played on, since it shows how attacks are finished.
bool has_no_more_to_teach(const Score& score) {
  constexpr int kShortWin = 7;
  return score.is_proved() && score.value <= kShortWin;
}

Point noisy_move(Engine& engine, const Game& game, std::optional<int> level, Random& random) {
  Host host;
  if (level) return engine.search(game, {.level = level, .seed = random.next()}, host)->move();
  const auto moves = nearby_moves(game, 1);
  return moves[random.below(moves.size())];
}

}  // namespace

Result<Sample> play_sample(Engine& engine, const SelfPlay& settings, int number) {
  Random random(Random(settings.seed).next() + Random(number).next());
  const Variant& variant = settings.variants[number % settings.variants.size()];
  const int spread = settings.most_random_plies - settings.least_random_plies;
  const auto game =
      random_opening(variant, settings.least_random_plies + random.below(spread + 1), random);
  Sample sample{variant};
  for (const Move& move : game->moves()) sample.plies.push_back({move.point});

  Host host;
  engine.clear();
  while (!game->outcome() && std::cmp_less(sample.plies.size(), settings.most_plies)) {
    const bool solve = game->position().count(Cell::kEmpty) <= settings.exact_empties;
    const auto report = engine.search(*game, solve ? Limits{.exact = true} : settings.limits, host);
    if (!report) return failure(report.error());
    SamplePly ply{report->move(), report->move(), report->best().score};
    if (!solve && random.unit() < settings.noise) {
      ply.move = noisy_move(engine, *game, settings.noise_level, random);
    }
    sample.plies.push_back(ply);
    if (!variant.is_othello() && has_no_more_to_teach(ply.score)) break;
    game->play(ply.move);
  }
  return sample;
}

Result<void> write_samples(Engine& engine, const SelfPlay& settings, const std::string& path,
                           int games, const std::function<void(int)>& progress) {
  const auto done = prepare_to_resume(path);
  if (!done) return failure(done.error());
  std::ofstream file(path, std::ios::app | std::ios::binary);
  for (int number = *done; number < games && file; ++number) {
    const auto sample = play_sample(engine, settings, number);
    if (!sample) return failure(sample.error());
    file << sample_line(*sample) << '\n' << std::flush;
    progress(number + 1);
  }
  if (!file) return failure("cannot write " + path);
  return {};
}

}  // namespace flipfive
