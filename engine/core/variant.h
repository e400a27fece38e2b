// Which game is played on which board, and how its players name the points.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/result.h"

namespace flipfive {

/// `row * width + col`, counted from the top left.
using Point = int;
constexpr Point kNoPoint = -1;

constexpr int kMinSide = 3;
constexpr int kMaxSide = 26;

enum class Rule : uint8_t {
  kOthello,
  kFreestyle,  // `length` or more in a row
  kExact,      // exactly `length` in a row
  kRenju,
};

struct Variant {
  Rule rule = Rule::kOthello;
  int width = 8;
  int height = 8;
  int length = 0;  // stones in a winning line; 0 in Othello

  static Result<Variant> parse(std::string_view name);

  /// The shortest name that `parse` reads back: `five` rather than `row:8x8:5`.
  std::string name() const;
  bool is_othello() const { return rule == Rule::kOthello; }
  int size() const { return width * height; }

  /// kNoPoint when off the board.
  Point point_at(int row, int col) const {
    return row >= 0 && row < height && col >= 0 && col < width ? row * width + col : kNoPoint;
  }
  /// Reads `d3` in either case; kNoPoint when it names no point of this board.
  Point parse_point(std::string_view name) const;
  std::string point_name(Point point) const;

  bool operator==(const Variant&) const = default;
};

}  // namespace flipfive
