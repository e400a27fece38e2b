// Shorthand for the record tests.
#pragma once

#include <doctest/doctest.h>

#include <string>
#include <vector>

#include "records/reader.h"

namespace flipfive::records {

/// Black has no move after h6.
inline const std::string kWithPass = "f5 f6 d3 g5 h5 h4 f7 h6 e7 d7";
/// White takes every disc, with 50 squares empty.
inline const std::string kWipeOut = "f5 f6 e6 d6 e7 f8 f7 f4 c6 b6";
inline const std::string kUsualBoard = std::string(27, '-') + "OX------XO" + std::string(27, '-');

inline Variant variant(const char* name) { return Variant::parse(name).value(); }

inline std::vector<Record> games(const std::string& text, ReadOptions options = {}) {
  auto read = read_all(text, options);
  REQUIRE_MESSAGE(read.has_value(), (read ? "" : read.error().message));
  return *read;
}

inline Record game(const std::string& text, ReadOptions options = {}) {
  const auto read = games(text, options);
  REQUIRE(read.size() == 1);
  return read.front();
}

inline Problem refusal(const std::string& text, ReadOptions options = {}) {
  const auto read = read_all(text, options);
  REQUIRE_FALSE(read.has_value());
  return read.error();
}

/// The main line, then the error's message if there is one.
inline std::string line(const Record& record) {
  std::string text;
  for (int node = 1; node <= record.length; ++node) {
    text += (node > 1 ? " " : "") + record.variant.point_name(record.nodes[node].move.point);
  }
  return record.error ? text + " | " + record.error->message : text;
}

/// Every move with its comment, and each set of alternatives in brackets.
inline std::string tree(const Record& record, int node = 0) {
  const Node& here = record.nodes[node];
  std::string text = node == 0 ? "" : record.variant.point_name(here.move.point);
  if (!here.comment.empty()) text += "{" + here.comment + "}";
  const auto children = record.children()[node];
  for (const int child : children) {
    text += children.size() > 1 ? "(" + tree(record, child) + ")" : tree(record, child);
  }
  return text;
}

inline std::string repeated(const std::string& text, size_t times) {
  std::string result;
  while (times-- > 0) result += text;
  return result;
}

}  // namespace flipfive::records
