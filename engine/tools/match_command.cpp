// gtp, gomocup, match and openings: the commands for playing against other engines.
#include <fstream>
#include <iostream>
#include <memory>
#include <random>

#include "games/make_game.h"
#include "games/opening.h"
#include "tools/elo.h"
#include "tools/files.h"
#include "tools/gomocup.h"
#include "tools/gtp.h"
#include "tools/match.h"
#include "tools/options.h"
#include "tools/progress_line.h"
#include "tools/text.h"

namespace flipfive::tools {

namespace {

struct PlayerOptions {
  Limits limits;
  EngineOptions engine;

  void add_to(CLI::App& command) {
    add_limit_options(command, limits);
    engine.add_to(command);
  }
};

std::unique_ptr<Player> make_player(const std::string& description, const Variant& variant,
                                    uint64_t seed) {
  CLI::App parser;
  PlayerOptions own;
  std::string gtp;
  std::string gomocup;
  own.add_to(parser);
  parser.add_option("--gtp", gtp);
  parser.add_option("--gomocup", gomocup)->needs("--time")->excludes("--gtp");
  parser.parse(description);
  if (!gtp.empty()) return must(gtp_player(gtp));
  if (!gomocup.empty()) return must(gomocup_player(gomocup, *own.limits.time_ms));
  return own_player(own.engine.load(variant, seed), own.limits);
}

struct Openings {
  std::string variant = "othello";
  int count = 100;
  uint64_t seed = 1;

  void run() const {
    const Variant parsed = must(Variant::parse(variant));
    Engine engine = EngineOptions().load(parsed);
    Random random(seed);
    Host host;
    for (int i = 0; i < count; ++i) {
      std::cout << moves_text(*must(balanced_opening(engine, parsed, random, host))) << '\n'
                << std::flush;
    }
  }
};

struct Match {
  std::string variant = "othello";
  std::array<std::string, 2> players;
  std::string openings_file;
  std::string games_file;
  int pairs = 50;
  int most_plies = 200;
  std::vector<double> sprt;
  uint64_t seed = 1;

  void run() const {
    const Variant parsed = must(Variant::parse(variant));
    std::array<Contestant, 2> contestants{
        Contestant{make_player(players[0], parsed, 2 * seed)},
        Contestant{make_player(players[1], parsed, 2 * seed + 1)}};
    const auto listed =
        openings_file.empty() ? std::vector<std::string>() : read_lines(openings_file);
    // Repeating an opening would repeat its games, and make the error bars too narrow.
    const int total = listed.empty() ? pairs : std::min(pairs, static_cast<int>(listed.size()));
    std::ofstream games(games_file);
    if (!games_file.empty() && !games) throw std::runtime_error("cannot write " + games_file);
    Engine judge = EngineOptions{.table_mb = 2}.load(parsed);
    Random random(seed);
    Host host;
    Tally tally;
    ProgressLine progress;

    while (tally.pairs() < total && !is_decided(tally)) {
      const auto opening = must(listed.empty() ? balanced_opening(judge, parsed, random, host)
                                               : make_game(variant, "", listed[tally.pairs()]));
      const auto play = [&](Side first) {
        const auto game = opening->clone();
        const double result = must(play_game(*game, contestants, first, most_plies));
        games << moves_text(*game) << '\t' << side_name(first) << '\t' << result << '\n'
              << std::flush;
        return result;
      };
      const double as_black = play(Side::kBlack);
      tally.add_pair(as_black, play(Side::kWhite));
      progress.show(summary(tally));
    }
    progress.erase();
    for (size_t i = 0; i < players.size(); ++i) {
      const Contestant& each = contestants[i];
      std::cout << players[i] << ": " << fixed(each.thinking_ms / std::max(each.moves, 1), 1)
                << " ms a move, " << each.forfeits << " forfeits\n";
    }
    std::cout << summary(tally) << '\n';
  }

  bool is_decided(const Tally& tally) const {
    return !sprt.empty() && tally.pairs() > 0 &&
           std::abs(tally.log_likelihood_ratio(sprt[0], sprt[1])) >= kSprtBound;
  }

  std::string summary(const Tally& tally) const {
    if (sprt.empty()) return tally.text();
    const double ratio = tally.log_likelihood_ratio(sprt[0], sprt[1]);
    const char* verdict = ratio > 0 ? "passed" : "failed";
    return tally.text() + ", LLR " + fixed(ratio, 2) + ", SPRT " +
           (is_decided(tally) ? verdict : "undecided");
  }
};

void add_protocol_commands(CLI::App& app) {
  const auto own = std::make_shared<PlayerOptions>();
  auto* command = app.add_subcommand("gtp", "Play Othello by the Go Text Protocol");
  own->add_to(*command);
  command->callback([own] {
    Engine engine = own->engine.load(Variant{}, std::random_device()());
    serve_gtp(std::cin, std::cout, engine, own->limits);
  });

  command = app.add_subcommand("gomocup", "Play five in a row by the Gomocup (Piskvork) protocol");
  own->add_to(*command);
  command->callback([own] {
    const auto weights = own->engine.weights_for(*Variant::parse("gomoku"));
    serve_gomocup(std::cin, std::cout, weights, own->engine.table_mb << 20, own->limits);
  });
}

}  // namespace

void add_match_commands(CLI::App& app) {
  add_protocol_commands(app);

  const auto match = std::make_shared<Match>();
  auto* command =
      app.add_subcommand("match", "Play two engines against each other in pairs of games");
  command->footer(
      "A player is its own options in quotes: any of --time, --depth, --nodes, --level, --weights "
      "and --table for this engine, or --gtp 'COMMAND' or --gomocup 'COMMAND' --time MS for "
      "another. "
      "Results are the first player's.");
  add_variant_option(*command, match->variant);
  command->add_option("--first", match->players[0], "Such as \"--nodes 10000\"")->required();
  command->add_option("--second", match->players[1], "Such as \"--gtp gtp-rhino\"")->required();
  command->add_option("--openings", match->openings_file,
                      "Move lists, one a line; else random balanced ones");
  command->add_option("--pairs", match->pairs, "Openings to play, each with both colours")
      ->check(CLI::Range(1, 1'000'000));
  command->add_option("--sprt", match->sprt, "Stop when one of these two Elo leads is accepted")
      ->expected(2);
  command->add_option("--most-plies", match->most_plies, "A game this long is drawn");
  command->add_option("--games", match->games_file,
                      "Write each game's moves, first player's colour and result");
  command->add_option("--seed", match->seed, "For the openings and the levels");
  command->callback([match] { match->run(); });

  const auto openings = std::make_shared<Openings>();
  command = app.add_subcommand("openings", "Print random balanced openings");
  add_variant_option(*command, openings->variant);
  command->add_option("--count", openings->count, "How many")->check(CLI::Range(1, 1'000'000));
  command->add_option("--seed", openings->seed, "Different seeds give different openings");
  command->callback([openings] { openings->run(); });
}

}  // namespace flipfive::tools
