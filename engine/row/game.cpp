#include "row/game.h"

#include <algorithm>

#include "row/renju.h"

namespace flipfive::row {

Result<std::unique_ptr<Game>> RowGame::create(const Variant& variant, const Position& start) {
  auto game = std::make_unique<RowGame>(variant, start);
  for (const Side side : {Side::kBlack, Side::kWhite}) {
    auto line = game->winning_stones(side);
    if (line.empty()) continue;
    if (game->outcome() && game->outcome()->winner) {
      return failure("the position is impossible: both sides have a winning line");
    }
    game->finish({side, std::move(line)});
  }
  if (!game->outcome()) game->give_turn(start.turn);
  return game;
}

RowGame::RowGame(const Variant& variant, const Position& start)
    : Game(variant, start), grid_(make_grid(variant, start)), empties_(start.count(Cell::kEmpty)) {}

bool RowGame::is_dead() const {
  if (outcome()) return false;
  for (Point point = 0; point < variant().size(); ++point) {
    for (const int step : kSteps) {
      for (const Side side : {Side::kBlack, Side::kWhite}) {
        if (has_room(grid_, variant(), side, square(point), step)) return false;
      }
    }
  }
  return true;
}

Refusal RowGame::check_empty(Point point) const {
  const bool restricted = is_restricted(variant(), turn());
  return restricted && is_forbidden(grid_, square(point)) ? Refusal::kForbidden : Refusal::kNone;
}

void RowGame::apply(Move move) {
  grid_[square(move.point)] = stone_of(move.side);
  set_cell(move.point, stone_of(move.side));
  --empties_;
  if (auto line = winning_stones(move); !line.empty()) {
    set_turn(opponent(move.side));
    finish({move.side, std::move(line)});
  } else {
    give_turn(opponent(move.side));
  }
}

void RowGame::retract(Move move) {
  grid_[square(move.point)] = Cell::kEmpty;
  set_cell(move.point, Cell::kEmpty);
  ++empties_;
}

std::vector<Point> RowGame::winning_stones(Move move) const {
  const Square centre = square(move.point);
  const Cell stone = stone_of(move.side);
  std::vector<Point> stones;
  for (const int step : kSteps) {
    const int before = run_beyond(grid_, centre, -step, stone);
    const int after = run_beyond(grid_, centre, step, stone);
    if (!is_winning_run(variant(), move.side, before + 1 + after)) continue;
    for (int offset = -before; offset <= after; ++offset) {
      if (offset != 0) stones.push_back(point_of(centre + offset * step, variant().width));
    }
  }
  if (!stones.empty()) stones.push_back(move.point);
  std::ranges::sort(stones);
  return stones;
}

std::vector<Point> RowGame::winning_stones(Side side) const {
  std::vector<Point> stones;
  for (Point point = 0; point < variant().size(); ++point) {
    if (position().cells[point] == stone_of(side) && !winning_stones({point, side}).empty()) {
      stones.push_back(point);
    }
  }
  return stones;
}

bool RowGame::can_move() const {
  for (Point point = 0; point < variant().size(); ++point) {
    if (check(point) == Refusal::kNone) return true;
  }
  return false;
}

void RowGame::give_turn(Side side) {
  set_turn(side);
  if (empties_ == 0) {
    finish({});
  } else if (variant().rule == Rule::kRenju && !can_move()) {
    set_turn(opponent(side));
  }
}

}  // namespace flipfive::row
