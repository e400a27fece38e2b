// What a caller asks of one search. It ends at whichever limit comes first.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/variant.h"

namespace flipfive {

constexpr int kTopLevel = 10;

struct Limits {
  std::optional<double> time_ms;
  std::optional<int> depth;
  std::optional<uint64_t> nodes;
  /// From 1 to kTopLevel: sets the limits above where they are unset, and how the move is picked.
  std::optional<int> level;
  /// Go for a proof by the quickest way.
  bool exact = false;
  /// Starts from an empty table and fixes every random choice, so that the search repeats.
  std::optional<uint64_t> seed;
  /// How many of the best moves get a line and a score of their own.
  int lines = 1;
  /// Consider only these legal moves; empty means all.
  std::vector<Point> moves;
};

}  // namespace flipfive
