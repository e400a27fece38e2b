// A k-in-a-row board inside a wall, so that a walk along a line needs no bounds check and cannot
// wrap round an edge.
#pragma once

#include <array>
#include <cstdint>

#include "core/position.h"
#include "core/variant.h"

namespace flipfive::row {

/// An index into a Grid.
using Square = int;

/// In the margin, far from every point.
constexpr Square kNoSquare = 0;

constexpr int kStride = 32;
/// Any square within this many steps of the board, in any direction, may be read.
constexpr int kMargin = kStride - kMaxSide;
constexpr int kSquares = kStride * (kMaxSide + 2 * kMargin + 1);
constexpr std::array<int, 4> kSteps = {1, kStride, kStride + 1, kStride - 1};

constexpr Cell kWall = static_cast<Cell>(3);

constexpr Square square_at(int row, int col) { return (row + kMargin) * kStride + col + kMargin; }
constexpr Square square_of(Point point, int width) {
  return square_at(point / width, point % width);
}
constexpr Point point_of(Square square, int width) {
  return (square / kStride - kMargin) * width + square % kStride - kMargin;
}

using Grid = std::array<Cell, kSquares>;

inline Grid make_grid(const Variant& variant, const Position& position) {
  Grid grid;
  grid.fill(kWall);
  for (Point point = 0; point < variant.size(); ++point) {
    grid[square_of(point, variant.width)] = position.cells[point];
  }
  return grid;
}

/// How many stones of one colour follow `square` without a gap, `square` itself not counted.
inline int run_beyond(const Grid& grid, Square square, int step, Cell stone) {
  int count = 0;
  while (grid[square += step] == stone) ++count;
  return count;
}

/// The length of the line that `stone` on `square` is, or would be, part of.
inline int run_through(const Grid& grid, Square square, int step, Cell stone) {
  return run_beyond(grid, square, step, stone) + 1 + run_beyond(grid, square, -step, stone);
}

/// Whether some points may be forbidden to `side`.
constexpr bool is_restricted(const Variant& variant, Side side) {
  return variant.rule == Rule::kRenju && side == Side::kBlack;
}

/// Whether a line of exactly `run` stones wins for `side`.
constexpr bool is_winning_run(const Variant& variant, Side side, int run) {
  const bool exact = variant.rule == Rule::kExact || is_restricted(variant, side);
  return exact ? run == variant.length : run >= variant.length;
}

/// Whether filling the window that starts on `first` would win for `side`.
inline bool has_room(const Grid& grid, const Variant& variant, Side side, Square first, int step) {
  const Cell stone = stone_of(side);
  for (int i = 0; i < variant.length; ++i) {
    const Cell cell = grid[first + i * step];
    if (cell != stone && cell != Cell::kEmpty) return false;
  }
  const int beyond = run_beyond(grid, first, -step, stone) +
                     run_beyond(grid, first + (variant.length - 1) * step, step, stone);
  return is_winning_run(variant, side, variant.length + beyond);
}

}  // namespace flipfive::row
