#include "records/rule_names.h"

#include <algorithm>

#include "records/fields.h"

namespace flipfive::records {

namespace {

constexpr int kFive = 5;

// The digits are those of the Gomocup protocol.
std::optional<Rule> parse_rule(std::string_view name) {
  if (name.contains("renju") || name == "rif" || name == "2" || name == "4") return Rule::kRenju;
  if (name.contains("standard") || name == "1") return Rule::kExact;
  if (name.starts_with("free") || name.starts_with("fast") || name == "0") return Rule::kFreestyle;
  return std::nullopt;
}

}  // namespace

std::vector<Variant> five_in_a_row(int width, int height) {
  std::vector<Variant> variants = {{Rule::kFreestyle, width, height, kFive}};
  if (width == 15 && height == 15) {
    variants.push_back({Rule::kExact, width, height, kFive});
    variants.push_back({Rule::kRenju, width, height, kFive});
  }
  return variants;
}

void set_row_rules(Draft& draft, int width, int height, std::string_view rule) {
  const std::string name = keyword(rule);
  const std::string board = std::to_string(width) + "x" + std::to_string(height);
  if (const auto named = Variant::parse(name);
      named && name.starts_with("row:") && named->width == width && named->height == height) {
    draft.variants = {*named};
    return;
  }
  if (!Variant::parse("row:" + board + ":5")) {
    return draft.refuse("unsupported", "five in a row cannot be played on a board of " + board);
  }
  draft.variants = five_in_a_row(width, height);
  const std::optional<Rule> stated = parse_rule(name);
  if (!stated && !name.starts_with("caro")) {
    draft.knowledge = Knowledge::kBoard;
    return;
  }
  std::erase_if(draft.variants, [&](const Variant& variant) { return variant.rule != stated; });
  if (draft.variants.empty()) {
    draft.refuse("unsupported", "the rule " + quote(rule) + " is not supported on " + board);
  }
}

std::string rule_name(const Variant& variant) {
  if (variant.rule == Rule::kRenju) return "Renju";
  if (variant.rule == Rule::kExact) return "Standard";
  return variant.length == kFive ? "Freestyle" : variant.name();
}

}  // namespace flipfive::records
