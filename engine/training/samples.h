// Self-play files: one game a line, so that a file can be appended to, cut or joined.
//
//   othello f5 d6 c3/c5/e-1.25 d3/d3/x4
//
// After the variant, each word is the move played and, if the position before it was searched, the
// best move and its score: estimate, eXact, win or loss, then the value.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.h"
#include "core/variant.h"
#include "search/score.h"

namespace flipfive {

struct SamplePly {
  Point move = kNoPoint;
  Point best = kNoPoint;  // kNoPoint in the random opening, which is not searched
  Score score;            // of `best`, for the side that played `move`
  bool operator==(const SamplePly&) const = default;
};

/// A game from the usual start, without passes. A k-in-a-row game may stop once a win is near.
struct Sample {
  Variant variant;
  std::vector<SamplePly> plies;
  bool operator==(const Sample&) const = default;
};

std::string sample_line(const Sample& sample);
/// Fails unless every move is legal.
Result<Sample> parse_sample(std::string_view line);

/// Visits each game in turn. A last line that was cut off by an interrupted run is left out.
Result<void> read_samples(const std::string& path, const std::function<void(const Sample&)>& visit);

}  // namespace flipfive
