#include "tools/options.h"

#include "tools/files.h"
#include "weights/built_in.h"

namespace flipfive::tools {

void add_variant_option(CLI::App& command, std::string& variant) {
  command.add_option("--variant", variant,
                     "othello, five, gomoku, gomoku-standard, renju or row:WxH:K");
}

void add_limit_options(CLI::App& command, Limits& limits) {
  command.add_option("--time", limits.time_ms, "Milliseconds a move")
      ->check(CLI::Range(1, 1'000'000'000));
  command.add_option("--depth", limits.depth, "Plies to look ahead")->check(CLI::Range(1, 676));
  command.add_option("--nodes", limits.nodes, "Nodes a move")->check(CLI::Range(1LL, 1LL << 53));
  command.add_option("--level", limits.level, "Level of play")->check(CLI::Range(1, kTopLevel));
}

void EngineOptions::add_to(CLI::App& command) {
  command.add_option("--weights", weights, "A weights file to use instead of the built-in one")
      ->check(CLI::ExistingFile);
  command.add_option("--table", table_mb, "Megabytes of transposition table")
      ->check(CLI::Range(1, 16384));
}

std::vector<uint8_t> EngineOptions::weights_for(const Variant& variant) const {
  if (!weights.empty()) return read_bytes(weights);
  const auto built_in = built_in_weights(variant);
  return {built_in.begin(), built_in.end()};
}

Engine EngineOptions::load(const Variant& variant, uint64_t seed) const {
  Engine engine(seed);
  must(engine.load(variant, weights_for(variant), table_mb << 20));
  return engine;
}

}  // namespace flipfive::tools
