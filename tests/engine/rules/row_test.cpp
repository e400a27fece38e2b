#include <algorithm>

#include "games.h"

using namespace flipfive;
using namespace flipfive::testing;

namespace {

// The points of a line from `first`, or none if it leaves the board.
std::vector<Point> line_from(const Variant& variant, Point first, int down, int right) {
  std::vector<Point> line;
  for (int i = 0; i < variant.length; ++i) {
    line.push_back(
        variant.point_at(first / variant.width + i * down, first % variant.width + i * right));
    if (line.back() == kNoPoint) return {};
  }
  return line;
}

bool each_stone_completes(const Variant& variant, const std::vector<Point>& line, Side side) {
  return std::ranges::all_of(line, [&](Point last) {
    Position position{std::vector(variant.size(), Cell::kEmpty), side};
    for (const Point stone : line)
      position.cells[stone] = stone == last ? Cell::kEmpty : stone_of(side);
    const auto game = *make_game(variant, position);
    return game->play(last) == Refusal::kNone && game->outcome() == Outcome{side, line};
  });
}

Refusal check_renju(std::string_view black, std::string_view white, std::string_view move) {
  const auto game = game_with("renju", black, white);
  return game->check(point(*game, move));
}

std::optional<Side> winner_after(std::string_view variant, Side side, std::string_view stones,
                                 std::string_view move) {
  const bool black = side == Side::kBlack;
  const auto game = game_with(variant, black ? stones : "", black ? "" : stones, side);
  REQUIRE(game->play(point(*game, move)) == Refusal::kNone);
  return game->outcome() ? game->outcome()->winner : std::nullopt;
}

}  // namespace

TEST_CASE("every line wins, completed at each of its stones") {
  const std::pair<const char*, int> boards[] = {
      {"five", 96},      {"row:3x3:3", 8},     {"row:6x6:4", 54},    {"row:7x4:4", 31},
      {"row:3x9:5", 15}, {"row:10x10:6", 150}, {"row:26x26:26", 54}, {"renju", 572}};
  for (const auto& [name, expected_lines] : boards) {
    const Variant variant = *Variant::parse(name);
    int lines = 0;
    for (Point first = 0; first < variant.size(); ++first) {
      for (const auto& [down, right] : {std::pair(0, 1), {1, 0}, {1, 1}, {1, -1}}) {
        const auto line = line_from(variant, first, down, right);
        if (line.empty()) continue;
        REQUIRE(
            each_stone_completes(variant, line, ++lines % 2 == 0 ? Side::kBlack : Side::kWhite));
      }
    }
    CHECK(lines == expected_lines);
  }
}

TEST_CASE("a line does not wrap round an edge") {
  CHECK_FALSE(winner_after("five", Side::kBlack, "g8 h8 a7 b7", "c7"));
  CHECK_FALSE(winner_after("row:26x26:3", Side::kBlack, "y26 z26", "a25"));
  CHECK_FALSE(winner_after("five", Side::kBlack, "f8 g7 h6 a4", "b3"));
}

TEST_CASE("two lines at once are both returned") {
  const auto game = game_with("row:3x3:3", "a2 c2 b1 b3", "a1 a3 c1 c3");
  game->play(point(*game, "b2"));
  CHECK(names(*game, game->outcome()->line) == "b3 a2 b2 c2 b1");
}

TEST_CASE("six in a row wins only where the rule allows") {
  const char* stones = "a1 b1 c1 e1 f1";
  CHECK(winner_after("gomoku", Side::kBlack, stones, "d1"));
  CHECK(winner_after("renju", Side::kWhite, stones, "d1"));
  CHECK_FALSE(winner_after("gomoku-standard", Side::kBlack, stones, "d1"));
  CHECK_FALSE(winner_after("gomoku-standard", Side::kWhite, stones, "d1"));
  CHECK(check_renju(stones, "", "d1") == Refusal::kForbidden);
}

TEST_CASE("a full board is a draw, and is seen coming") {
  const auto game = game_after("row:3x3:3", "b2 a3 c3 a1 a2 c2 b3");
  CHECK_FALSE(game->is_dead());
  game->play(point(*game, "b1"));
  CHECK_FALSE(game->is_dead());  // White still has a1 b1 c1
  game->play(point(*game, "c1"));
  CHECK((game->outcome() == Outcome{}));
  CHECK(game_after("row:3x3:3", "", "XOXXO-OXO X")->is_dead());
}

TEST_CASE("Renju's forbidden points") {
  CHECK(check_renju("f8 g8 h9 h10", "", "h8") == Refusal::kForbidden);  // two threes
  CHECK(check_renju("f8 g8 h9 h10", "e8", "h8") == Refusal::kNone);     // one is closed
  CHECK(check_renju("f8 g8 h9 h10", "d8 j8", "h8") == Refusal::kNone);  // one has no room
  CHECK(check_renju("e8 f8 g8 h9 h10", "", "h8") == Refusal::kNone);    // four and three
  CHECK(check_renju("e8 f8 g8 h9 h10 h11", "d8 h12", "h8") == Refusal::kForbidden);  // two fours
  CHECK(check_renju("e8 g8 i8 k8", "", "h8") == Refusal::kForbidden);  // both in one line
  CHECK(check_renju("d8 e8 f8 g8 h5 h6 h7 h9 h10", "", "h8") ==
        Refusal::kNone);  // five comes first
}

TEST_CASE("a three does not count if only a forbidden move would make it a straight four") {
  CHECK(check_renju("e8 g8 h9 h10", "", "h8") == Refusal::kForbidden);
  CHECK(check_renju("e8 g8 h9 h10 f4 f5 f6 f7 f9", "", "h8") == Refusal::kNone);
}

TEST_CASE("Black passes in Renju when every empty point is forbidden") {
  std::string cells;
  for (int point = 0; point < 225; ++point)
    cells += (point % 15 + 2 * (point / 15)) % 4 < 2 ? 'X' : 'O';
  cells.replace(0, 7, "XXX-XXO");
  const auto game = game_after("renju", "", cells + " X");
  REQUIRE_FALSE(game->outcome());
  CHECK(game->passed());
  CHECK(game->play(3) == Refusal::kNone);
  CHECK(game->moves().back().side == Side::kWhite);
  CHECK((game->outcome() == Outcome{}));
}
