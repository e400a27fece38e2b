#include "tools/elo.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "tools/text.h"

namespace flipfive::tools {

namespace {

double elo_of(double score) {
  constexpr double kEdge = 0.001;
  score = std::clamp(score, kEdge, 1 - kEdge);
  return 400 * std::log10(score / (1 - score));
}

double score_of(double elo) { return 1 / (1 + std::pow(10, -elo / 400)); }

}  // namespace

void Tally::add_pair(double first_game, double second_game) {
  ++games_[std::lround(2 * first_game)];
  ++games_[std::lround(2 * second_game)];
  ++pairs_[std::lround(2 * (first_game + second_game))];
}

int Tally::pairs() const { return std::reduce(pairs_.begin(), pairs_.end()); }

double Tally::score() const { return (games_[2] + games_[1] / 2.0) / (2 * pairs()); }

double Tally::elo() const { return elo_of(score()); }

double Tally::variance_of_score() const {
  // A little weight on every result, so that a few equal pairs do not look like certainty.
  constexpr double kPrior = 0.2;
  double squares = 0;
  for (size_t half_points = 0; half_points < pairs_.size(); ++half_points) {
    const double deviation = static_cast<double>(half_points) / 4 - score();
    squares += (pairs_[half_points] + kPrior) * deviation * deviation;
  }
  return squares / (pairs() + 5 * kPrior) / pairs();
}

double Tally::elo_margin() const {
  const double margin = 1.96 * std::sqrt(variance_of_score());
  return (elo_of(score() + margin) - elo_of(score() - margin)) / 2;
}

// The normal approximation to the generalised test.
double Tally::log_likelihood_ratio(double elo0, double elo1) const {
  const double score0 = score_of(elo0);
  const double score1 = score_of(elo1);
  return (score1 - score0) * (2 * score() - score0 - score1) / (2 * variance_of_score());
}

std::string Tally::text() const {
  return fixed(100 * score(), 1) + "% (+" + std::to_string(games_[2]) + " =" +
         std::to_string(games_[1]) + " -" + std::to_string(games_[0]) + "), Elo " +
         fixed(elo(), 0) + " +- " + fixed(elo_margin(), 0);
}

}  // namespace flipfive::tools
