// solve, perft and bench: commands that work on single positions.
#include <iostream>
#include <memory>

#include "games/make_game.h"
#include "games/opening.h"
#include "tools/files.h"
#include "tools/options.h"
#include "tools/perft.h"
#include "tools/progress_line.h"
#include "tools/text.h"

namespace flipfive::tools {

namespace {

struct GameOptions {
  std::string variant = "othello";
  std::string position;
  std::string moves;

  void add_to(CLI::App& command) {
    add_variant_option(command, variant);
    command.add_option("--position", position, "The cells (X, O, -) and the side to move");
    command.add_option("--moves", moves, "Moves from there, such as f5d6c3");
  }
};

class ShowingHost final : public Host {
 public:
  void on_progress(const Report& report) override {
    progress.show("depth " + std::to_string(report.best().depth) + ", " +
                  score_text(report.best().score) + ", " + std::to_string(report.nodes) + " nodes");
  }
  ProgressLine progress;
};

struct Totals {
  uint64_t nodes = 0;
  double time_ms = 0;

  void add(const Report& report) {
    nodes += report.nodes;
    time_ms += report.time_ms;
  }
  std::string text() const {
    return std::to_string(nodes) + " nodes in " + fixed(time_ms, 0) + " ms, " +
           fixed(static_cast<double>(nodes) / time_ms / 1000, 2) + " million a second";
  }
};

struct Solve {
  GameOptions game;
  std::string file;
  bool all = false;
  Limits limits;
  EngineOptions engine;

  // A line holds a position or moves; what follows a semicolon or a tab is annotation.
  std::vector<std::unique_ptr<Game>> problems() const {
    std::vector<std::unique_ptr<Game>> games;
    if (file.empty()) {
      games.push_back(must(make_game(game.variant, game.position, game.moves)));
      return games;
    }
    for (const std::string& line : read_lines(file)) {
      const std::string problem = line.substr(0, line.find_first_of(";\t"));
      const bool has_moves = problem.find_first_of("123456789") != std::string::npos;
      auto made = make_game(game.variant, has_moves ? "" : problem, has_moves ? problem : "");
      if (!made)
        throw std::runtime_error("problem " + std::to_string(games.size() + 1) + ": " +
                                 made.error());
      games.push_back(std::move(*made));
    }
    return games;
  }

  void run() {
    const Variant variant = must(Variant::parse(game.variant));
    Engine solver = engine.load(variant);
    limits.exact = !limits.level && !limits.depth;
    limits.lines = all ? variant.size() : 1;
    Totals totals;
    for (const auto& problem : problems()) {
      ShowingHost host;
      solver.clear();
      const Report report = must(solver.search(*problem, limits, host));
      host.progress.erase();
      for (const Line& line : report.lines) {
        std::cout << variant.point_name(line.moves.front()) << '\t' << score_text(line.score)
                  << '\t';
        for (const Point move : line.moves) std::cout << variant.point_name(move);
        std::cout << '\n';
      }
      std::cout << "# depth " << report.best().depth << ", " << report.nodes << " nodes, "
                << fixed(report.time_ms, 0) << " ms\n"
                << std::flush;
      totals.add(report);
    }
    if (!file.empty()) std::cout << "# " << totals.text() << '\n';
  }
};

struct Perft {
  GameOptions game;
  int depth = 9;

  void run() const {
    const auto root = must(make_game(game.variant, game.position, game.moves));
    Host clock;
    for (int plies = 1; plies <= depth; ++plies) {
      const double started_ms = clock.now_ms();
      const uint64_t leaves = perft(*root, plies);
      std::cout << plies << '\t' << leaves << '\t' << fixed(clock.now_ms() - started_ms, 0)
                << " ms\n"
                << std::flush;
    }
  }
};

// Searches seeded random positions to fixed depths. Each row has all that is needed to repeat it
// through the JavaScript interface, which is how the tests compare the two builds.
void bench(int rounds) {
  struct Task {
    const char* variant;
    int plies;
    int depth;
  };
  constexpr Task kTasks[] = {{"othello", 16, 10}, {"othello", 30, 11},   {"othello", 43, 60},
                             {"five", 5, 7},      {"gomoku", 5, 7},      {"gomoku-standard", 5, 7},
                             {"renju", 5, 7},     {"row:10x10:6", 6, 5}, {"row:4x4:4", 4, 12}};
  Random random(1);
  Totals totals;
  Host host;
  for (const Task& task : kTasks) {
    const Variant variant = must(Variant::parse(task.variant));
    Engine engine = EngineOptions().load(variant);
    for (int round = 0; round < rounds; ++round) {
      const auto game = random_opening(variant, task.plies, random);
      const Report report = must(engine.search(*game, {.depth = task.depth, .seed = 1}, host));
      std::cout << task.variant << '\t' << moves_text(*game) << '\t' << task.depth << '\t'
                << report.nodes << '\n'
                << std::flush;
      totals.add(report);
    }
  }
  std::cout << "# " << totals.text() << "\nsignature " << totals.nodes << '\n';
}

}  // namespace

void add_solve_commands(CLI::App& app) {
  const auto solve = std::make_shared<Solve>();
  auto* command =
      app.add_subcommand("solve", "Prove the value of a position, or search it within limits");
  solve->game.add_to(*command);
  command->add_option("file", solve->file, "Problems, one position or move list a line, as in OBF")
      ->excludes("--position", "--moves");
  command->add_flag("--all", solve->all, "Give every legal move a value");
  add_limit_options(*command, solve->limits);
  solve->engine.add_to(*command);
  command->callback([solve] { solve->run(); });

  const auto counter = std::make_shared<Perft>();
  command = app.add_subcommand("perft", "Count the games of each length");
  counter->game.add_to(*command);
  command->add_option("depth,--depth", counter->depth, "Plies")->check(CLI::Range(1, 128));
  command->callback([counter] { counter->run(); });

  const auto rounds = std::make_shared<int>(8);
  command = app.add_subcommand("bench", "Time fixed searches and print their node signature");
  command->add_option("--rounds", *rounds, "Positions of each kind")->check(CLI::Range(1, 1000));
  command->callback([rounds] { bench(*rounds); });
}

}  // namespace flipfive::tools
