// The groups of squares that the evaluation looks at, and their contents as numbers.
//
// A shape placed on the board by one of its symmetries is a pattern. A pattern's code has one
// base-3 digit a square: 0 for the opponent, 1 for empty, 2 for the side to move. Taking a code
// from the highest one therefore swaps the sides.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "othello/board.h"
#include "othello/simd.h"

namespace flipfive::othello {

constexpr int power_of_3(int exponent) { return exponent == 0 ? 1 : 3 * power_of_3(exponent - 1); }

/// Where `square` goes under the board's symmetry number 0 to 7.
constexpr int image_of(int square, int symmetry) {
  if ((symmetry & 4) != 0) square = square % 8 * 8 + square / 8;
  return square ^ ((symmetry & 1) != 0 ? 7 : 0) ^ ((symmetry & 2) != 0 ? 56 : 0);
}

struct Shape {
  std::string_view names;  // of its squares, lowest digit first

  constexpr int size() const { return static_cast<int>(names.size()) / 2; }
  constexpr int codes() const { return power_of_3(size()); }
  constexpr int square(int digit, int symmetry = 0) const {
    return image_of(names[2 * digit] - 'a' + 8 * (names[2 * digit + 1] - '1'), symmetry);
  }
  constexpr Bits squares(int symmetry = 0) const {
    Bits all = 0;
    for (int digit = 0; digit < size(); ++digit) all |= bit(square(digit, symmetry));
    return all;
  }
};

inline constexpr auto kShapes = std::to_array<Shape>({
    {"b2a1b1c1d1e1f1g1h1g2"},  // an edge and its X-squares
    {"a1b1a2b2c1c2d1d2e1e2"},  // two rows from a corner
    {"a1b1a2b2c1d1c2b3a3a4"},  // the triangle at a corner
    {"a1b1a2b2c1c2c3b3a3"},    // the block at a corner
    {"a2b2c2d2e2f2g2h2"},
    {"a3b3c3d3e3f3g3h3"},
    {"a4b4c4d4e4f4g4h4"},
    {"a1b2c3d4e5f6g7h8"},
    {"b1c2d3e4f5g6h7"},
    {"c1d2e3f4g5h6"},
    {"d1e2f3g4h5"},
});
constexpr int kShapeCount = kShapes.size();

/// Where each shape's codes begin in a table of all shapes' codes; the last is the table's size.
inline constexpr auto kFirstCode = [] {
  std::array<int, kShapeCount + 1> first{};
  for (int shape = 0; shape < kShapeCount; ++shape) {
    first[shape + 1] = first[shape] + kShapes[shape].codes();
  }
  return first;
}();

struct Pattern {
  int shape = 0;
  int symmetry = 0;
};

constexpr int kPatternCount = 46;

/// Every distinct placing of every shape.
inline constexpr auto kPatterns = [] {
  std::array<Pattern, kPatternCount> patterns{};
  int count = 0;
  for (int shape = 0; shape < kShapeCount; ++shape) {
    for (int symmetry = 0; symmetry < 8; ++symmetry) {
      int first = 0;
      while (kShapes[shape].squares(first) != kShapes[shape].squares(symmetry)) ++first;
      if (first == symmetry) patterns.at(count++) = {shape, symmetry};
    }
  }
  return patterns;
}();
static_assert(kPatterns.back().shape == kShapeCount - 1);

/// The code of every pattern in one position.
class Codes {
 public:
  Codes() = default;
  explicit Codes(const Board& board) : vectors_{} {
    add(board.own, 2);
    add(board.empty(), 1);
  }

  int operator[](int pattern) const { return vectors_[pattern / 8][pattern % 8]; }

  /// Becomes the codes after a move that turns at least one disc.
  void follow(const Codes& parent, int square, Bits turned) {
    U16x8 halves[kVectors] = {};  // a turned disc's digit rises by two
    do {
      const Row& values = kPlaceValues[first_square(turned)];
      for (int i = 0; i < kVectors; ++i) halves[i] += load<U16x8>(&values[8 * i]);
      turned &= turned - 1;
    } while (turned != 0);
    for (int i = 0; i < kVectors; ++i) {
      vectors_[i] = load<U16x8>(&kHighest[8 * i]) - parent.vectors_[i] -
                    load<U16x8>(&kPlaceValues[square][8 * i]) - 2 * halves[i];
    }
  }

  Codes passed() const {
    Codes next;
    for (int i = 0; i < kVectors; ++i)
      next.vectors_[i] = load<U16x8>(&kHighest[8 * i]) - vectors_[i];
    return next;
  }

 private:
  static constexpr int kVectors = (kPatternCount + 7) / 8;
  using Row = std::array<uint16_t, 8 * kVectors>;

  /// What each square's digit is worth in each pattern.
  alignas(16) static constexpr auto kPlaceValues = [] {
    std::array<Row, 64> values{};
    for (int pattern = 0; pattern < kPatternCount; ++pattern) {
      const auto [shape, symmetry] = kPatterns[pattern];
      for (int digit = 0; digit < kShapes[shape].size(); ++digit) {
        values[kShapes[shape].square(digit, symmetry)][pattern] = power_of_3(digit);
      }
    }
    return values;
  }();

  alignas(16) static constexpr Row kHighest = [] {
    Row highest{};
    for (int i = 0; i < kPatternCount; ++i) highest[i] = kShapes[kPatterns[i].shape].codes() - 1;
    return highest;
  }();

  void add(Bits squares, uint16_t times) {
    for (; squares != 0; squares &= squares - 1) {
      const Row& values = kPlaceValues[first_square(squares)];
      for (int i = 0; i < kVectors; ++i) vectors_[i] += load<U16x8>(&values[8 * i]) * times;
    }
  }

  U16x8 vectors_[kVectors];
};

}  // namespace flipfive::othello
