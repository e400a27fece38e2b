#include "games.h"

using namespace flipfive;
using namespace flipfive::testing;

namespace {
std::string problem(std::string_view variant, std::string_view position, std::string_view moves) {
  const auto game = make_game(variant, position, moves);
  return game ? "" : game.error();
}
}  // namespace

TEST_CASE("variant names") {
  for (const char* name :
       {"othello", "five", "gomoku", "gomoku-standard", "renju", "row:3x26:26"}) {
    CHECK(Variant::parse(name)->name() == name);
  }
  CHECK(Variant::parse("row:8x8:5")->name() == "five");
  for (const char* name :
       {"", "go", "row:", "row:8x8", "row:8x8:5 ", "row:8.5x8:5", "row:4294967304x8:5"}) {
    CHECK(mentions(problem(name, "", ""), "unknown variant"));
  }
  for (const char* name : {"row:2x8:3", "row:8x27:5", "row:-8x8:5"}) {
    CHECK(mentions(problem(name, "", ""), "from 3 to 26"));
  }
  CHECK(mentions(problem("row:4x6:7", "", ""), "longer side, 6"));
  CHECK(mentions(problem("row:4x6:2", "", ""), "length"));
}

TEST_CASE("a1 is at the top in Othello and at the bottom elsewhere") {
  const Variant othello = *Variant::parse("othello");
  const Variant gomoku = *Variant::parse("gomoku");
  CHECK(othello.parse_point("a1") == 0);
  CHECK(othello.parse_point("H8") == 63);
  CHECK(gomoku.parse_point("a15") == 0);
  CHECK(gomoku.parse_point("i1") == 14 * 15 + 8);
  for (const char* name : {"", "a", "1", "a0", "a16", "p1", "a-1", "a1x", "@1", "a4294967297"}) {
    CHECK(gomoku.parse_point(name) == kNoPoint);
  }
  for (Point point = 0; point < gomoku.size(); ++point) {
    CHECK(gomoku.parse_point(gomoku.point_name(point)) == point);
  }
}

TEST_CASE("positions") {
  CHECK(game_after("row:3x3:3", "", "x-- -o-\r\n--- x")->position().text() == "X---O---- X");
  CHECK(mentions(problem("row:3x3:3", "X---O----", ""), "only 9 symbols"));
  CHECK(mentions(problem("row:3x3:3", "X---O----- X", ""), "more symbols"));
  CHECK(mentions(problem("row:3x3:3", "X---O---- -", ""), "side to move"));
  CHECK(mentions(problem("row:3x3:3", "X---?---- X", ""), "character 5"));
  CHECK(mentions(problem("row:3x3:3", "XXX---OOO X", ""), "both sides"));
}

TEST_CASE("move lists") {
  CHECK(game_after("othello", " F5d6, c3\n")->moves().size() == 3);
  CHECK(problem("othello", "", "f5 f5") == R"(move 2, "f5", is occupied)");
  CHECK(problem("othello", "", "f5d6a1") == R"(move 3, "a1", flips no disc)");
  CHECK(problem("othello", "", "f5 pass") == R"(move 2, "pass", names no point)");
  CHECK(problem("five", "", "a9") == R"(move 1, "a9", is off the board)");
}

TEST_CASE("a quotation is cut between characters") {
  std::string text;
  for (int i = 0; i < 20; ++i) text += "連";
  CHECK(quote(text) == '"' + text.substr(0, 39) + "...\"");
}
