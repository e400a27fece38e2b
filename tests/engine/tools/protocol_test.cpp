#include <sstream>

#include "engines.h"
#include "tools/gomocup.h"
#include "tools/gtp.h"

using namespace flipfive;
using namespace flipfive::testing;

namespace {

std::string gtp(const std::string& commands) {
  Engine engine = loaded_engine();
  std::istringstream input(commands);
  std::ostringstream output;
  tools::serve_gtp(input, output, engine, {.depth = 2});
  return output.str();
}

// The replies, without messages, joined by bars.
std::string gomocup(const std::string& commands) {
  std::istringstream input(commands);
  std::stringstream output;
  const auto weights = built_in_weights(*Variant::parse("gomoku"));
  tools::serve_gomocup(input, output, weights, size_t{1} << 18, {.depth = 2});
  std::string replies;
  for (std::string line; std::getline(output, line);) {
    if (!line.starts_with("MESSAGE")) replies += line + "|";
  }
  return replies;
}

std::string plays(const std::string& moves) {
  std::string commands;
  const auto game = game_after("othello", moves);
  for (const Move& move : game->moves()) {
    commands += std::string("play ") + side_name(move.side) + " " +
                game->variant().point_name(move.point) + "\n";
  }
  return commands;
}

}  // namespace

TEST_CASE("GTP framing") {
  CHECK(gtp("7 name # comment\r\n\n\tknown_command play\nquit\nname\n") ==
        "=7 Flipfive\n\n= true\n\n= \n\n");
  CHECK(gtp("fly\n") == "? unknown command\n\n");
  CHECK(gtp("boardsize 19\n") == "? unacceptable size\n\n");
  CHECK(gtp("play black\n").starts_with("? syntax error"));
  CHECK(gtp(std::string(100'000, 'x') + "\nname\n") == "? unknown command\n\n= Flipfive\n\n");
}

TEST_CASE("GTP play") {
  CHECK(gtp("play b a1\n") == "? illegal move: \"a1\" flips no disc\n\n");
  CHECK(gtp("play w e3\n").starts_with("? illegal move"));
  CHECK(gtp("play b pass\n").starts_with("? illegal move"));
  CHECK(gtp("play B F5\ngenmove w\nundo\nundo\nundo\n").ends_with("= \n\n= \n\n? cannot undo\n\n"));
  CHECK(gtp(plays("e6f4e3f6g5d6e7f5c5") + "genmove w\nfinal_score\n")
            .ends_with("= pass\n\n= B+64\n\n"));
}

TEST_CASE("GTP takes a pass told or untold") {
  const std::string before = plays("d3c3b3b2f5a3a1c1");
  REQUIRE(game_after("othello", "d3c3b3b2f5a3a1c1")->passed());
  CHECK(gtp(before + "genmove b\n").ends_with("= pass\n\n"));
  CHECK_FALSE(mentions(gtp(before + "play b pass\ngenmove w\n"), "?"));
  CHECK_FALSE(mentions(gtp(before + "genmove w\n"), "?"));
  CHECK_FALSE(mentions(gtp(before + "play b pass\nundo\nundo\nplay w c1\n"), "?"));
}

TEST_CASE("Gomocup play on a rectangle") {
  const std::string board =
      "BOARD\r\n3,0,1\r\n2,0,2\r\n4,0,1\r\n0,2,2\r\n5,0,1\r\n2,2,2\r\n6,0,1\r\n4,2,2\r\nDONE\r\n";
  CHECK(gomocup("RECTSTART 8,3\r\n" + board + "TAKEBACK 7,0\r\nEND\r\nABOUT\r\n") == "OK|7,0|OK|");
}

TEST_CASE("Gomocup rules") {
  // Black's 3,0 makes six; else White's four must be stopped at 4,5.
  const std::string board =
      "BOARD\n0,0,1\n0,5,2\n1,0,1\n1,5,2\n2,0,1\n2,5,2\n4,0,1\n3,5,2\n5,0,1\n9,9,2\nDONE\n";
  CHECK(gomocup("START 20\nINFO rule 0\n" + board) == "OK|3,0|");
  CHECK(gomocup("START 20\nINFO rule 1\n" + board) == "OK|4,5|");
  CHECK(gomocup("INFO rule 4\nINFO max_memory 1\nINFO timeout_turn 0\nSTART 15\n" + board) ==
        "OK|4,5|");
  CHECK(mentions(gomocup("START 15\nINFO rule 8\nBEGIN\n"), "ERROR only rules"));
}

TEST_CASE("Gomocup errors leave the session usable") {
  CHECK(gomocup("TURN 1,1\nBOARD\n1,1,1\nDONE\nSTART 15\n") ==
        "ERROR START must come first|ERROR START must come first|OK|");
  for (const char* command :
       {"START 27", "START 4", "START x", "TURN 15,0", "TURN -1,0", "TURN 1", "TURN 4294967296,0",
        "TAKEBACK 1,1", "BOARD\n1,1,1\n1,1,2\nDONE", "BOARD\n1,1,7\nDONE"}) {
    const std::string replies = gomocup("START 15\n" + std::string(command) + "\nRESTART\n");
    CHECK(replies.starts_with("OK|ERROR "));
    CHECK(replies.ends_with("|OK|"));
  }
  CHECK(gomocup("dance\n").starts_with("UNKNOWN"));
}
