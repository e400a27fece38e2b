// Options that several commands share.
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

}  // namespace flipfive::tools
