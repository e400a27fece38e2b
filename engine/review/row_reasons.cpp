#include <algorithm>

#include "review/reasons.h"
#include "row/grid.h"

namespace flipfive {

namespace {

using row::Square;

// The threats on the four lines through one point, found by trying stones. It runs once per hint,
// and so needs none of the search's tables.
class Threats {
 public:
  Threats(const Game& game, Point centre)
      : variant_(game.variant()),
        grid_(row::make_grid(variant_, game.position())),
        centre_(row::square_of(centre, variant_.width)) {}

  void place(Cell cell) { grid_[centre_] = cell; }

  bool centre_wins(Side side) const {
    return std::ranges::any_of(row::kSteps, [&](int step) { return wins(side, centre_, step); });
  }

  /// The empty points that would complete a line.
  std::vector<Square> winning_points(Side side, int step) const {
    std::vector<Square> points = empties_near_centre(step);
    std::erase_if(points, [&](Square square) { return !wins(side, square, step); });
    return points;
  }

  /// Whether one more stone would leave two ways to complete a line, and there is none yet.
  bool is_open(Side side, int step) {
    if (!winning_points(side, step).empty()) return false;
    return std::ranges::any_of(empties_near_centre(step), [&](Square square) {
      grid_[square] = stone_of(side);
      const bool unstoppable = winning_points(side, step).size() >= 2;
      grid_[square] = Cell::kEmpty;
      return unstoppable;
    });
  }

  int count_open(Side side) {
    return std::ranges::count_if(row::kSteps, [&](int step) { return is_open(side, step); });
  }

 private:
  bool wins(Side side, Square square, int step) const {
    return row::is_winning_run(variant_, side,
                               row::run_through(grid_, square, step, stone_of(side)));
  }

  std::vector<Square> empties_near_centre(int step) const {
    std::vector<Square> empties;
    if (grid_[centre_] == Cell::kEmpty) empties.push_back(centre_);
    for (const int direction : {step, -step}) {
      for (int distance = 1; distance <= variant_.length; ++distance) {
        const Square square = centre_ + distance * direction;
        if (grid_[square] == row::kWall) break;
        if (grid_[square] == Cell::kEmpty) empties.push_back(square);
      }
    }
    return empties;
  }

  Variant variant_;
  row::Grid grid_;
  Square centre_;
};

}  // namespace

std::vector<Reason> row_reasons(const Game& game, const Line& line) {
  const Point move = line.moves.front();
  const Side mover = game.turn();
  const int length = game.variant().length;
  Threats threats(game, move);
  if (threats.centre_wins(mover)) return {{"completes-line", length}};

  const bool blocks_line = threats.centre_wins(opponent(mover));
  const int own_open_before = threats.count_open(mover);
  const int other_open_before = threats.count_open(opponent(mover));
  threats.place(stone_of(mover));
  std::vector<Square> winning;
  for (const int step : row::kSteps) {
    for (const Square square : threats.winning_points(mover, step)) winning.push_back(square);
  }
  const int lines = std::ranges::count_if(
      row::kSteps, [&](int step) { return !threats.winning_points(mover, step).empty(); });
  const int opened = std::max(threats.count_open(mover) - own_open_before, 0);
  const auto after = game.clone();
  after->play(move);
  const auto cannot_block = [&](Square square) {
    return after->check(row::point_of(square, game.variant().width)) == Refusal::kForbidden;
  };

  std::vector<Reason> reasons;
  const int moves_to_end = (static_cast<int>(line.score.value) + 1) / 2;
  if (line.score.kind == Score::Kind::kWin) reasons.push_back({"wins-in", moves_to_end});
  if (blocks_line) reasons.push_back({"blocks-line", length - 1});
  if (std::ranges::any_of(winning, cannot_block)) reasons.push_back({"forces-forbidden"});
  if (lines + opened >= 2) {
    reasons.push_back({"double-threat"});
  } else if (lines == 1) {
    reasons.push_back({winning.size() >= 2 ? "makes-open" : "makes-line", length - 1});
  }
  if (!blocks_line && threats.count_open(opponent(mover)) < other_open_before) {
    reasons.push_back({"blocks-open", length - 2});
  }
  if (lines == 0 && opened == 1) reasons.push_back({"makes-open", length - 2});
  if (line.score.kind == Score::Kind::kLoss) reasons.push_back({"resists", moves_to_end});
  if (reasons.empty() && !line.score.is_proved() && line.score.value > 0) {
    reasons.push_back({"builds"});
  }
  return reasons;
}

}  // namespace flipfive
