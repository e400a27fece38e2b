// Errors as values: bad input returns a reason, and only a broken invariant asserts.
#pragma once

#include <expected>
#include <string>
#include <string_view>
#include <utility>

namespace flipfive {

/// A value, or a message for the user that names what was wrong.
template <class T>
using Result = std::expected<T, std::string>;

inline std::unexpected<std::string> failure(std::string message) {
  return std::unexpected(std::move(message));
}

/// The user's text in quotes for a message, cut short between characters when it is long.
inline std::string quote(std::string_view text) {
  constexpr size_t kLongest = 40;
  if (text.size() <= kLongest) return '"' + std::string(text) + '"';
  size_t end = kLongest;
  while (end > 0 && (text[end] & 0xC0) == 0x80) --end;
  return '"' + std::string(text.substr(0, end)) + "...\"";
}

}  // namespace flipfive
