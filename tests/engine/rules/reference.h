// The rules once more, as plainly as possible and sharing no code with the engine's: a board of
// rows and columns, rescanned whole for every question.
#pragma once

#include <array>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "core/game.h"

namespace flipfive::testing {

struct Reference {
  using Direction = std::pair<int, int>;
  static constexpr std::array<Direction, 4> kLines = {{{0, 1}, {1, 0}, {1, 1}, {1, -1}}};

  Variant variant;
  Position position;

  std::optional<Cell> at(Point from, Direction direction, int distance) const {
    const int row = from / variant.width + direction.first * distance;
    const int col = from % variant.width + direction.second * distance;
    if (row < 0 || row >= variant.height || col < 0 || col >= variant.width) return std::nullopt;
    return position.cells[row * variant.width + col];
  }

  Point moved(Point from, Direction direction, int distance) const {
    return from + distance * (direction.first * variant.width + direction.second);
  }

  std::set<Point> flips(Point point, Side side) const {
    std::set<Point> turned;
    if (!variant.is_othello()) return turned;
    for (const Direction& line : kLines) {
      for (const int sign : {1, -1}) {
        int end = 1;
        while (at(point, line, sign * end) == stone_of(opponent(side))) ++end;
        if (at(point, line, sign * end) != stone_of(side)) continue;
        for (int i = 1; i < end; ++i) turned.insert(moved(point, line, sign * i));
      }
    }
    return turned;
  }

  /// The black run through `point`, as the distances of its two ends.
  std::pair<int, int> black_run(Point point, Direction line) const {
    int low = 0;
    int high = 0;
    while (at(point, line, low - 1) == Cell::kBlack) --low;
    while (at(point, line, high + 1) == Cell::kBlack) ++high;
    return {low, high};
  }

  Reference with_black(Point point) const {
    Reference next = *this;
    next.position.cells[point] = Cell::kBlack;
    return next;
  }

  bool makes_five(Point point) const {
    for (const Direction& line : kLines) {
      const auto [low, high] = black_run(point, line);
      if (high - low == 4) return true;
    }
    return false;
  }

  /// For each way to a five through the black stone on `point`, the four stones already there.
  std::multiset<std::set<int>> fours(Point point, Direction line) const {
    std::multiset<std::set<int>> found;
    for (int first = -4; first <= 0; ++first) {
      std::set<int> stones;
      int empties = 0;
      for (int i = first; i < first + 5; ++i) {
        if (at(point, line, i) == Cell::kBlack) stones.insert(i);
        if (at(point, line, i) == Cell::kEmpty) ++empties;
      }
      const bool exact =
          at(point, line, first - 1) != Cell::kBlack && at(point, line, first + 5) != Cell::kBlack;
      if (stones.size() == 4 && empties == 1 && exact) found.insert(stones);
    }
    return found;
  }

  bool is_three(Point point, Direction line) const {
    for (int distance = -3; distance <= 3; ++distance) {
      if (at(point, line, distance) != Cell::kEmpty) continue;
      const Point extra = moved(point, line, distance);
      const auto ways = with_black(extra).fours(point, line);
      const bool straight =
          ways.size() == 2 && *ways.begin() == *ways.rbegin() && ways.begin()->contains(distance);
      if (straight && !makes_five(extra) && !is_forbidden(extra)) return true;
    }
    return false;
  }

  bool is_forbidden(Point point) const {
    if (makes_five(point)) return false;
    const Reference next = with_black(point);
    size_t four_count = 0;
    int three_count = 0;
    for (const Direction& line : kLines) {
      const auto [low, high] = black_run(point, line);
      if (high - low > 4) return true;
      const auto ways = next.fours(point, line);
      four_count += std::set(ways.begin(), ways.end()).size();
      if (next.is_three(point, line)) ++three_count;
    }
    return four_count >= 2 || three_count >= 2;
  }

  Refusal check(Point point, Side side) const {
    if (position.cells[point] != Cell::kEmpty) return Refusal::kOccupied;
    if (variant.is_othello() && flips(point, side).empty()) return Refusal::kNoFlips;
    const bool restricted = variant.rule == Rule::kRenju && side == Side::kBlack;
    return restricted && is_forbidden(point) ? Refusal::kForbidden : Refusal::kNone;
  }

  bool can_move(Side side) const {
    for (Point point = 0; point < variant.size(); ++point) {
      if (check(point, side) == Refusal::kNone) return true;
    }
    return false;
  }

  void play(Point point) {
    const Side mover = position.turn;
    for (const Point disc : flips(point, mover)) position.cells[disc] = stone_of(mover);
    position.cells[point] = stone_of(mover);
    const bool passes = !outcome() && !can_move(opponent(mover));
    position.turn = passes ? mover : opponent(mover);
  }

  std::vector<Point> winning_stones(Side side) const {
    const bool exact =
        variant.rule == Rule::kExact || (variant.rule == Rule::kRenju && side == Side::kBlack);
    std::set<Point> stones;
    for (Point first = 0; first < variant.size(); ++first) {
      if (position.cells[first] != stone_of(side)) continue;
      for (const Direction& line : kLines) {
        int run = 0;
        while (at(first, line, run) == stone_of(side)) ++run;
        if (at(first, line, -1) == stone_of(side) || run < variant.length) continue;
        for (int i = 0; i < run && (!exact || run == variant.length); ++i) {
          stones.insert(moved(first, line, i));
        }
      }
    }
    return {stones.begin(), stones.end()};
  }

  std::optional<Outcome> outcome() const {
    for (const Side side : {Side::kBlack, Side::kWhite}) {
      if (variant.is_othello()) break;
      if (const auto line = winning_stones(side); !line.empty()) return Outcome{side, line};
    }
    if (can_move(Side::kWhite) || can_move(Side::kBlack)) return std::nullopt;
    const int lead = position.count(Cell::kBlack) - position.count(Cell::kWhite);
    if (!variant.is_othello() || lead == 0) return Outcome{};
    return Outcome{lead > 0 ? Side::kBlack : Side::kWhite};
  }
};

}  // namespace flipfive::testing
