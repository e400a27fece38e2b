#include "row/renju.h"

#include <algorithm>

namespace flipfive::row {

namespace {

constexpr int kFive = 5;

// The first square past the black run that follows `square`.
Square end_of_run(const Grid& grid, Square square, int step) {
  return square + step * (run_beyond(grid, square, step, Cell::kBlack) + 1);
}

bool makes_five(const Grid& grid, Square square, int step) {
  return grid[square] == Cell::kEmpty && run_through(grid, square, step, Cell::kBlack) == kFive;
}

// How many ends of the run through the black stone on `square` would make it exactly five.
int five_points(const Grid& grid, Square square, int step) {
  return static_cast<int>(makes_five(grid, end_of_run(grid, square, step), step)) +
         static_cast<int>(makes_five(grid, end_of_run(grid, square, -step), step));
}

bool is_straight_four(const Grid& grid, Square square, int step) {
  return run_through(grid, square, step, Cell::kBlack) == 4 && five_points(grid, square, step) == 2;
}

// One line can hold two fours, as in X.XXX.X; the two ends of a straight four are one.
int count_fours(const Grid& grid, Square square, int step) {
  return is_straight_four(grid, square, step) ? 1 : five_points(grid, square, step);
}

bool makes_any_five(const Grid& grid, Square square) {
  return std::ranges::any_of(kSteps, [&](int step) { return makes_five(grid, square, step); });
}

// Whether one more stone makes a straight four of the line through `square`, and `accept`s it.
bool is_three(Grid& grid, Square square, int step, auto accept) {
  for (const int direction : {step, -step}) {
    const Square end = end_of_run(grid, square, direction);
    if (grid[end] != Cell::kEmpty) continue;
    grid[end] = Cell::kBlack;
    const bool straight = is_straight_four(grid, end, step);
    grid[end] = Cell::kEmpty;
    if (straight && accept(end)) return true;
  }
  return false;
}

bool has_double_three(Grid& grid, Square square) {
  const auto is_double = [&](auto accept) {
    return std::ranges::count_if(
               kSteps, [&](int step) { return is_three(grid, square, step, accept); }) >= 2;
  };
  // The shapes alone settle nearly every case without recursion. A move that also makes five ends
  // the game, so it never leaves a straight four.
  return is_double([](Square) { return true; }) && is_double([&](Square end) {
           return !makes_any_five(grid, end) && !is_forbidden(grid, end);
         });
}

}  // namespace

bool is_forbidden(Grid& grid, Square square) {
  bool overline = false;
  for (const int step : kSteps) {
    const int run = run_through(grid, square, step, Cell::kBlack);
    if (run == kFive) return false;
    overline |= run > kFive;
  }
  if (overline) return true;

  grid[square] = Cell::kBlack;
  int fours = 0;
  for (const int step : kSteps) fours += count_fours(grid, square, step);
  const bool forbidden = fours >= 2 || has_double_three(grid, square);
  grid[square] = Cell::kEmpty;
  return forbidden;
}

}  // namespace flipfive::row
