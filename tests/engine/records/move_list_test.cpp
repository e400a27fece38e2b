#include "records/reading.h"

namespace flipfive::records {

TEST_CASE("a move list reads the same however it was typed") {
  for (const char* text : {
           "f5d6c3d3c4",
           "F5d6C3D3c4\n",
           "f5, d6, c3, d3, c4.",
           "f5-d6-c3-d3-c4",
           "f5 – d6 — c3 → d3; c4",
           "1. f5 d6 2. c3 d3 3.\nc4",
           "1.f5 2.d6 3.c3 4.d3 5.c4",
           "1) f5\r2) d6\r3) c3\r4) d3\r5) c4\r",
           "1-f5 2-d6 3-c3 4-d3 5-c4",
           "1\tf5\td6\r\n\r\n2\tc3\td3\r\n\r\n3\tc4\r\n",
           "ｆ５Ｄ６，ｃ３、ｄ３　ｃ４。",
           "１．黒ｆ５ ２．白ｄ６ ③c3 第4手 d3 ●c4",
           "\uFEFFf5d6c3d3c4",
           "Round 2, table A1: Ann v Bo, 2024-05-01\n==========\n\nf5d6c3d3c4\n\nBlack is better",
           "Title\n-----------\nf5d6c3d3c4",
           "U18 final\nf5d6\nc3d3\nc4",
           "名人戦 第１局\nf5d6c3d3c4",
           "Tiger: f5d6c3d3c4",
           "Moves: f5\nd6\nc3\nd3\nc4",
           "Table: A1\nf5 d6 c3 d3 c4",
           "Me\nf5d6c3d3c4 W+R",
           "Lost again :(\nf5 d6 ｛ordinary｝\n2) c3 d3 c4",
           "Black f5, White d6, Black c3!, White d3?! c4",
           "f5 d6 (or f6 e6) c3 {the Tiger} d3 c4",
           "[\"f5\", \"d6\", \"c3\", \"d3\", \"c4\"]",
           "https://example.org/#/f5d6c3d3c4",
       }) {
    CAPTURE(std::string(text));
    const Record record = game(text);
    CHECK(record.variant.name() == "othello");
    CHECK(line(record) == "f5 d6 c3 d3 c4");
  }
}

TEST_CASE("headings and a result round a list are kept") {
  const Record record = game("Cup\nBlack: Al\nWhite：Bo\nDate: 2024/5/1\nf5d6c3d3c4\nB+4");
  CHECK(record.details == Details{"Al", "Bo", "Cup", "2024-05-01"});
  CHECK(record.ending == Ending::from_score(34, 30));
  CHECK_FALSE(record.error);
}

TEST_CASE("UTF-16 is known by its byte-order mark") {
  std::string little = "\xFF\xFE";
  std::string big = "\xFE\xFF";
  for (const char c : kWipeOut) {
    little += {c, '\0'};
    big += {'\0', c};
  }
  CHECK(line(game(little)) == kWipeOut);
  CHECK(line(game(big)) == kWipeOut);
}

TEST_CASE("a forced pass may be written or left out") {
  for (const std::string pass : {"", " -- ", " pass ", "PA", "ps", " パス "}) {
    CAPTURE(pass);
    const Record record = game("f5f6d3g5h5h4f7h6" + pass + "e7d7");
    CHECK(line(record) == kWithPass);
    CHECK(record.nodes[9].move.side == Side::kWhite);
  }
}

TEST_CASE("an illegal move is named and never skipped") {
  const ReadOptions othello = {.variant = variant("othello")};
  const auto read = [&](const std::string& text) { return line(game(text, othello)); };
  CHECK(read("f5d6a1c3") == "f5 d6 | game 1: move 3 (a1) flips no disc");
  CHECK(read("f5 d6\nd6 c3") == "f5 d6 | game 1: move 3 (d6) is occupied");
  CHECK(read("f5d6j9c3") == "f5 d6 | game 1: move 3 (j9) is off the board");
  CHECK(read("f5d6c4294967299") == "f5 d6 | game 1: move 3 (c100000000) is off the board");
  CHECK(read("f5 d6 cc c3") == "f5 d6 | game 1: move 3 (\"cc\") is not a move");
  CHECK(read("f5\nd6\nperhaps\nc3") == "f5 d6 | game 1: move 3 (\"perhaps\") is not a move");
  CHECK(read("f5d6c") == "f5 d6 | game 1: move 3 (\"c\") is not a move");
  CHECK(read("ff\nd6\nc3") == " | game 1: move 1 (\"ff\") is not a move");
  CHECK(read("f5 d6 с3") == "f5 d6 | game 1: move 3 (\"с3\") is not a move");
  CHECK(read("f5 pass d6") ==
        "f5 | game 1: move 2 (\"pass\") is a pass, but there is a legal move");
  CHECK(read(kWipeOut + " a1") ==
        kWipeOut + " | game 1: move 11 (a1) comes after the end of the game");

  const Problem problem = game("f5d6A1", othello).error.value();
  CHECK(problem.reason == "no-flips");
  CHECK(problem.game == 1);
  CHECK(problem.move == 3);
  CHECK(problem.point == "a1");
}

TEST_CASE("several games in one list are told apart") {
  const auto lines = [](const std::string& text, const char* name) {
    std::string all;
    for (const Record& record : games(text, {.variant = variant(name)})) all += line(record) + ";";
    return all;
  };
  CHECK(lines("f5d6c3\nf5f6e6\n", "othello") == "f5 d6 c3;f5 f6 e6;");
  CHECK(lines("1. f5 d6\n2. c3\n1. d3 c5\n", "othello") == "f5 d6 c3;d3 c5;");
  CHECK(lines("h8 i9 1-0\ng7 g8 0-1", "gomoku") == "h8 i9;g7 g8;");
  CHECK(lines("h8i9\nj10h9\n\ni9h8\nh9k3\n", "gomoku") == "h8 i9 j10 h9;i9 h8 h9 k3;");
  CHECK(lines("f5d6\nf5a1\nf5f6", "othello") ==
        "f5 d6;f5 | game 2: move 2 (a1) flips no disc;f5 f6;");

  const auto titled = games("First\nf5d6c3d3c4\nSecond\nf5f6e6f4e3 20-44\n");
  REQUIRE(titled.size() == 2);
  CHECK(titled[0].details.event == "First");
  CHECK(titled[1].details.event == "Second");
  CHECK(titled[1].ending == Ending::from_score(20, 44));
}

TEST_CASE("the variant is the caller's, or the one on screen, or else asked for") {
  const auto name = [](const std::string& text, ReadOptions options) {
    return game(text, options).variant.name();
  };
  CHECK(name("h8i9j10", {.variant = variant("renju")}) == "renju");
  CHECK(name("h8i9j10", {.prefer = variant("renju")}) == "renju");
  CHECK(name("h8i9h8", {.prefer = variant("renju")}) == "renju");
  CHECK(name("f5d6", {.prefer = variant("five")}) == "five");
  CHECK(name("f5d6a1b7", {.prefer = variant("othello")}) == "othello");
  CHECK(name("f5d6c3d3c4f4c5b3c2e3d2c6", {.prefer = variant("gomoku")}) == "othello");
  CHECK(name("j10t20", {}) == "row:20x20:5");
  CHECK(name("(;SZ[15]RU[Renju];B[hh])", {.variant = variant("gomoku")}) == "renju");

  const Problem asked = refusal("h8i9j10", {.prefer = variant("othello")});
  CHECK(asked.reason == "ambiguous");
  CHECK(asked.variants ==
        std::vector{variant("gomoku"), variant("gomoku-standard"), variant("renju")});
  CHECK(refusal("f5d6").variants.size() == 5);
}

TEST_CASE("offsets count from the centre, with rows downwards") {
  const auto openings = games("0,0, 1,-1, -7,7\n2,2, 9,0\n", {.variant = variant("gomoku")});
  REQUIRE(openings.size() == 2);
  CHECK(line(openings[0]) == "h8 i9 a1");
  CHECK(line(openings[1]) == "j6 | game 2: move 2 (\"9,0\") is off the board");
}

TEST_CASE("boards") {
  const Position usual = Position::initial(variant("othello"));
  for (const char* label : {"", "Position: ", "12. ", "\""}) {
    CHECK(game(label + kUsualBoard + " X").start == usual);
  }
  CHECK(game(kUsualBoard + "x").format == Format::kPosition);
  CHECK(game("Position\n" + repeated(". . . . . . . .\r\n", 3) + "...w*...\n...bO...\n" +
             repeated("........\n", 3) + "\nBlack to move")
            .start == usual);
  CHECK(line(game(kUsualBoard + " O f4 f3")) == "f4 f3");
  CHECK(line(game(kUsualBoard + " B\nf5\nd6")) == "f5 d6");
  CHECK(game("X--\n-O-\n--- X", {.variant = variant("row:3x3:3")}).start.text() == "X---O---- X");
  CHECK(game(kUsualBoard + " X", {.prefer = variant("five")}).variant.name() == "five");

  const auto problems = games(kUsualBoard + " X; F5:+0; E6:+0;\n" + kUsualBoard + " O; F4:+0;\n");
  REQUIRE(problems.size() == 2);
  CHECK(tree(problems[0]) == "{F5:+0; E6:+0;}");
  CHECK(problems[1].start.turn == Side::kWhite);

  CHECK(refusal(kUsualBoard).message ==
        "game 1: a board is 64 cells and then X or O for the side to move, but this one has 64 "
        "symbols");
  CHECK(refusal(std::string(27, '-') + "10------01" + std::string(27, '-') + " 0").reason ==
        "bad-board");
  CHECK(refusal("X" + std::string(224, '-') + " O").reason == "ambiguous");
}

}  // namespace flipfive::records
