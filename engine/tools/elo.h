// Statistics of a match played in pairs: each opening twice, with the colours swapped. The two
// games of a pair are not independent, so the pair is the sample.
#pragma once

#include <array>
#include <cstdint>
#include <string>

namespace flipfive::tools {

class Tally {
 public:
  /// The first player's results, each 0, 0.5 or 1.
  void add_pair(double first_game, double second_game);

  int pairs() const;
  /// The first player's share of the points.
  double score() const;
  double elo() const;
  /// Half the width of the 95% confidence interval.
  double elo_margin() const;
  /// The log-likelihood ratio of the first player being `elo1` ahead against `elo0`.
  double log_likelihood_ratio(double elo0, double elo1) const;
  std::string text() const;

 private:
  double variance_of_score() const;

  std::array<int, 3> games_{};  // by half points
  std::array<int, 5> pairs_{};
};

/// A sequential test ends when the ratio leaves plus or minus this: ln(19), for 5% errors each way.
constexpr double kSprtBound = 2.944;

}  // namespace flipfive::tools
