// The engine's end of the Gomocup (Piskvork) protocol.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <span>
#include <string>

#include "core/variant.h"
#include "search/limits.h"

namespace flipfive::tools {

/// Answers commands until END. `limits` hold in addition to the manager's time settings.
void serve_gomocup(std::istream& input, std::ostream& output, std::span<const uint8_t> weights,
                   size_t table_bytes, const Limits& limits);

/// `x,y`, from 0 at the top left.
std::string gomocup_name(const Variant& variant, Point point);
Point gomocup_point(const Variant& variant, const std::string& name);

constexpr int gomocup_rule_bits(Rule rule) {
  if (rule == Rule::kRenju) return 4;
  return rule == Rule::kExact ? 1 : 0;
}

}  // namespace flipfive::tools
