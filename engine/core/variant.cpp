#include "core/variant.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>

namespace flipfive {

namespace {

struct NamedVariant {
  std::string_view name;
  Variant variant;
};

constexpr std::array<NamedVariant, 5> kNamed = {{
    {"othello", {Rule::kOthello, 8, 8, 0}},
    {"five", {Rule::kFreestyle, 8, 8, 5}},
    {"gomoku", {Rule::kFreestyle, 15, 15, 5}},
    {"gomoku-standard", {Rule::kExact, 15, 15, 5}},
    {"renju", {Rule::kRenju, 15, 15, 5}},
}};

// Consumes `prefix` and the number after it.
std::optional<int> take_number(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return std::nullopt;
  int number = 0;
  const char* begin = std::to_address(text.begin());
  const auto [end, error] = std::from_chars(begin + prefix.size(), begin + text.size(), number);
  if (error != std::errc()) return std::nullopt;
  text.remove_prefix(end - begin);
  return number;
}

}  // namespace

Result<Variant> Variant::parse(std::string_view name) {
  for (const auto& named : kNamed) {
    if (named.name == name) return named.variant;
  }
  std::string_view rest = name;
  const auto width = take_number(rest, "row:");
  const auto height = take_number(rest, "x");
  const auto length = take_number(rest, ":");
  if (!width || !height || !length || !rest.empty()) {
    return failure("unknown variant " + quote(name) +
                   ": use othello, five, gomoku, gomoku-standard, renju or row:WxH:K");
  }
  const int longer = std::max(*width, *height);
  if (std::min(*width, *height) < kMinSide || longer > kMaxSide) {
    return failure("variant " + quote(name) + ": each side must be from 3 to 26");
  }
  if (*length < kMinSide || *length > longer) {
    return failure("variant " + quote(name) + ": the length must be from 3 to the longer side, " +
                   std::to_string(longer));
  }
  return Variant{Rule::kFreestyle, *width, *height, *length};
}

std::string Variant::name() const {
  for (const auto& named : kNamed) {
    if (named.variant == *this) return std::string(named.name);
  }
  return "row:" + std::to_string(width) + "x" + std::to_string(height) + ":" +
         std::to_string(length);
}

Point Variant::parse_point(std::string_view name) const {
  if (name.empty()) return kNoPoint;
  constexpr char kLowerCaseBit = 0x20;
  const int col = (name.front() | kLowerCaseBit) - 'a';
  const auto number = take_number(name, name.substr(0, 1));
  if (!number || *number < 1 || !name.empty()) return kNoPoint;
  return point_at(is_othello() ? *number - 1 : height - *number, col);
}

std::string Variant::point_name(Point point) const {
  const int row = point / width;
  return static_cast<char>('a' + point % width) +
         std::to_string(is_othello() ? row + 1 : height - row);
}

}  // namespace flipfive
