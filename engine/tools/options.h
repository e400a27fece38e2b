// Options and chores that several commands share.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

#include "games/engine.h"
#include "tools/commands.h"

namespace flipfive::tools {

/// The value, or else the message as an exception for main to print.
template <class T>
T must(Result<T> result) {
  if (!result) throw std::runtime_error(result.error());
  if constexpr (!std::is_void_v<T>) return std::move(*result);
}

/// The whole of a file, or of standard input for `-`.
std::vector<uint8_t> read_file(const std::string& path);
/// The lines of a text file that are not blank, trimmed.
std::vector<std::string> read_lines(const std::string& path);

void add_variant_option(CLI::App& command, std::string& variant);
/// --time, --depth, --nodes and --level.
void add_limit_options(CLI::App& command, Limits& limits);

struct EngineOptions {
  std::string weights;  // a path; empty for the built-in weights
  size_t table_mb = Engine::kDefaultTableBytes >> 20;

  void add_to(CLI::App& command);
  std::vector<uint8_t> weights_for(const Variant& variant) const;
  Engine load(const Variant& variant, uint64_t seed = 0) const;
};

/// Rewrites one line of standard error, at most once a second.
class ProgressLine {
 public:
  ~ProgressLine() { erase(); }
  void show(const std::string& text);
  void erase();

 private:
  Host clock_;
  double shown_ms_ = clock_.now_ms();
  bool visible_ = false;
};

}  // namespace flipfive::tools
