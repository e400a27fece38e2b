#include "tools/options.h"

#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>

#include "weights/built_in.h"

namespace flipfive::tools {

std::vector<uint8_t> read_file(const std::string& path) {
  constexpr size_t kLargest = size_t{256} << 20;
  std::ifstream named;
  if (path != "-") named.open(path, std::ios::binary);
  std::istream& file = path == "-" ? std::cin : named;
  if (!file || std::filesystem::is_directory(path)) throw std::runtime_error("cannot read " + path);
  std::vector<uint8_t> bytes;
  std::vector<uint8_t> block(size_t{1} << 16);
  while (file.read(reinterpret_cast<char*>(block.data()), std::ssize(block)).gcount() > 0) {
    bytes.insert(bytes.end(), block.begin(), block.begin() + file.gcount());
    if (bytes.size() > kLargest) throw std::runtime_error(path + " is larger than 256 MB");
  }
  return bytes;
}

std::vector<std::string> read_lines(const std::string& path) {
  const auto bytes = read_file(path);
  std::string text(bytes.begin(), bytes.end());
  if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
  std::ranges::replace(text, '\r', '\n');
  std::istringstream stream(text);
  std::vector<std::string> lines;
  for (std::string line; std::getline(stream >> std::ws, line);) {
    lines.push_back(line.substr(0, line.find_last_not_of(" \t") + 1));
  }
  if (lines.empty()) throw std::runtime_error(path + " is empty");
  return lines;
}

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
  if (!weights.empty()) return read_file(weights);
  const auto built_in = built_in_weights(variant);
  return {built_in.begin(), built_in.end()};
}

Engine EngineOptions::load(const Variant& variant, uint64_t seed) const {
  Engine engine(seed);
  must(engine.load(variant, weights_for(variant), table_mb << 20));
  return engine;
}

void ProgressLine::show(const std::string& text) {
  const bool terminal = isatty(STDERR_FILENO) != 0;
  // A log file keeps every line, so it gets fewer.
  if (clock_.now_ms() - shown_ms_ < (terminal ? 1000 : 10'000)) return;
  shown_ms_ = clock_.now_ms();
  erase();
  std::cerr << text << (terminal ? "" : "\n");
  visible_ = terminal;
}

void ProgressLine::erase() {
  if (visible_) std::cerr << "\r\x1b[K";
  visible_ = false;
}

}  // namespace flipfive::tools
