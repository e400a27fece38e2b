#include "games/skill.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "games/make_game.h"
#include "games/nearby.h"
#include "search/chance.h"
#include "search/driver.h"

namespace flipfive {

namespace {

struct Skill {
  uint64_t nodes;
  double oversight;    // the chance of not noticing any one move
  double temperature;  // a move this much worse, in log odds, is picked 1/e as often
};

using Ladder = std::array<Skill, kTopLevel - 1>;

constexpr Ladder kOthelloLadder = {{
    {1, 0.55, 1.2},
    {1, 0.38, 0.64},
    {200, 0.22, 0.36},
    {600, 0.135, 0.23},
    {2'000, 0.068, 0.155},
    {5'500, 0.02, 0.095},
    {19'000, 0, 0.07},
    {90'000, 0, 0.025},
    {400'000, 0, 0},
}};

constexpr Ladder kRowLadder = {{
    {1, 0.65, 1.5},
    {1, 0.46, 1},
    {200, 0.22, 0.55},
    {800, 0.09, 0.33},
    {2'800, 0.033, 0.21},
    {9'000, 0, 0.1},
    {32'000, 0, 0.04},
    {45'000, 0, 0},
    {220'000, 0, 0},
}};

constexpr double kTopLevelMs = 2000;
constexpr int kChoices = 4;
// Half a disc in Othello: enough to vary the opening, too little to spoil it.
constexpr double kOpeningTemperature = 0.06;

bool is_opening(const Game& game) {
  const Variant& variant = game.variant();
  const int stones = variant.size() - game.position().count(Cell::kEmpty);
  if (variant.is_othello()) return stones < 12;
  // On a smaller board the very first move can decide the game.
  return std::min(variant.width, variant.height) >= 8 && variant.length >= 5 && stones < 3;
}

bool wins_at_once(Game& game, Point move) {
  const Side mover = game.turn();
  if (game.play(move) != Refusal::kNone) return false;
  const bool won = game.outcome() && game.outcome()->winner == mover;
  game.undo();
  return won;
}

std::vector<Point> noticed_moves(const Game& game, double oversight, Random& random) {
  const auto own = game.clone();
  const auto other = make_game(game.variant(), {game.position().cells, opponent(game.turn())});
  const std::vector<Point> plausible = nearby_moves(game, 2);
  std::vector<Point> noticed;
  for (const Point move : plausible) {
    if (wins_at_once(*own, move)) return {move};
    // A line that lacks one stone is hard to miss.
    const bool glaring = other && wins_at_once(**other, move);
    if (random.unit() >= (glaring ? std::pow(oversight, 4) : oversight)) noticed.push_back(move);
  }
  if (noticed.empty()) noticed.push_back(plausible[random.below(plausible.size())]);
  return noticed;
}

void pick_line(std::vector<Line>& lines, const Variant& variant, double temperature,
               Random& random) {
  // The best after Gumbel noise is a draw from the softmax. The cap rules out a rare wild pick.
  constexpr double kLargestNoise = 3;
  std::vector<double> appeal;
  for (const Line& line : lines) {
    const double noise = std::clamp(-std::log(-std::log(random.unit())), -1.0, kLargestNoise);
    appeal.push_back(log_odds(variant, line.score) + temperature * noise);
  }
  const auto picked = lines.begin() + (std::ranges::max_element(appeal) - appeal.begin());
  std::rotate(lines.begin(), picked, picked + 1);
}

}  // namespace

Report play_at_level(Searcher& searcher, const Game& game, Limits limits, Random& random,
                     Host& host) {
  const Ladder& ladder = game.variant().is_othello() ? kOthelloLadder : kRowLadder;
  const int level = limits.level.value_or(kTopLevel);
  const int asked_lines = limits.lines;
  const bool varies = asked_lines == 1 && is_opening(game);
  const bool unlimited = !limits.time_ms && !limits.depth && !limits.nodes;

  Skill skill = ladder[std::min(level, kTopLevel - 1) - 1];
  if (varies) skill.temperature = std::max(skill.temperature, kOpeningTemperature);
  // The top level's opening has a node budget too, so that a seed repeats it.
  if (level < kTopLevel || (unlimited && varies)) {
    limits.nodes = limits.nodes.value_or(skill.nodes);
  } else if (unlimited) {
    limits.time_ms = kTopLevelMs;
  }
  // Else a weak level would play from what an earlier, deeper search left in the table.
  if (level < kTopLevel && !limits.seed) searcher.clear();
  if (skill.oversight > 0 && limits.moves.empty()) {
    limits.moves = noticed_moves(game, skill.oversight, random);
  }
  if (skill.temperature > 0) limits.lines = std::max(asked_lines, kChoices);

  Report report = deepen(searcher, game, limits, host);
  if (skill.temperature > 0) pick_line(report.lines, game.variant(), skill.temperature, random);
  report.lines.resize(std::min<size_t>(report.lines.size(), asked_lines));
  return report;
}

}  // namespace flipfive
