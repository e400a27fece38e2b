#include "records/reading.h"

namespace flipfive::records {

namespace {

std::string wthor_header(int games, int names, int board = 8) {
  return {20,
          24,
          5,
          1,
          static_cast<char>(games),
          0,
          0,
          0,
          static_cast<char>(names),
          0,
          '\xE8',
          7,
          static_cast<char>(board),
          0,
          24,
          0};
}

std::string wthor_game(char black, char white, char score, const std::string& moves) {
  std::string bytes = {1, 0, black, 0, white, 0, score, score};
  for (size_t at = 0; at < moves.size(); at += 3) {
    bytes += static_cast<char>((moves[at + 1] - '0') * 10 + moves[at] - 'a' + 1);
  }
  bytes.resize(68);
  return bytes;
}

std::string wthor_names(size_t size, std::vector<std::string> names) {
  std::string bytes = wthor_header(0, static_cast<int>(names.size()), 0);
  for (std::string& name : names) {
    name.resize(size);
    bytes += name;
  }
  return bytes;
}

}  // namespace

TEST_CASE("PGN keeps its tags, in any order, and ignores move numbers") {
  const auto read = games(
      "Spring results\n\n[White \"Bo\"]\n[Black \"Ann \\\"A\\\" \\\\\"]\n[Event \"The \"Open\"\"]\n"
      "[Date \"2024.05.??\"]\n[Result \"0-1\"]\n1. f5 f6 3. d3 g5 5.\nh5 h4 7. f7 h6 9. -- e7 d7\n"
      "Next round\n"
      "[Event \"?\"] [Date 1977]\n\n" +
      kWipeOut + " 0-64\n[Event \"Empty\"]\n\n[Event \"Drawn\"]\n[Result \"1/2-1/2\"]\nf5");
  REQUIRE(read.size() == 4);
  CHECK(read[0].details == Details{"Ann \"A\" \\", "Bo", "The \"Open\"", "2024-05"});
  CHECK(read[0].ending == Ending{Side::kWhite});
  CHECK(line(read[0]) == kWithPass);
  CHECK(read[1].details == Details{.date = "1977"});
  CHECK(read[1].ending == Ending::from_score(0, 64));
  CHECK(read[2].length == 0);
  CHECK(read[3].ending == Ending{});
}

TEST_CASE("empty squares count to the winner") {
  CHECK(game(kWipeOut).ending == Ending::from_score(0, 64));
}

TEST_CASE("PGN comments, variations and FEN") {
  const std::string tag = "[Event \"x\"]\n";
  CHECK(
      tree(game(tag + "{Hi} 1. f5 $1 f6 {a\n[b \"c\"]} (1... d6 2. c3 (2. c5) d3) 2. e6 ; z\n*")) ==
      "{Hi}f5(f6{a\n[b \"c\"]}e6{z})(d6(c3d3)(c5))");
  CHECK(line(game(tag + "f5 f6 (a1) e6")) ==
        "f5 f6 e6 | game 1: move 2 of a variation (a1) flips no disc");
  CHECK(game(tag + "f5 f6 (d6").error->reason == "truncated");

  const Record set_up = game("[FEN \"pP6/8/8/8/8/8/8/6pP w - - 0 1\"]\n1... f1");
  CHECK(set_up.start.text() == "------XO" + std::string(48, '-') + "XO------ O");
  CHECK(line(set_up) == "f1");
  CHECK(refusal("[FEN \"8/8\"]\nf5").reason == "bad-board");
}

TEST_CASE("a faulty game leaves the others whole") {
  const auto read =
      games("[Event \"a\"]\nf5 {d6 *\n[Event \"b\"]\nf5 a1 d6 *\n[Event \"c\"]\nf5 {d} *");
  REQUIRE(read.size() == 3);
  CHECK(line(read[0]) == "f5 | game 1: move 2 (\"{\") is not a move");
  CHECK(line(read[1]) == "f5 | game 2: move 2 (a1) flips no disc");
  CHECK(line(read[2]) == "f5");
}

TEST_CASE("a name in a wrong encoding does not block the game") {
  const Record record = game("[Black \"Zo\xE9\"]\n[White \"\x94\x5C\"]\nf5 d6");
  CHECK(record.details.black == "Zo\uFFFD");
  CHECK(record.details.white == "\uFFFD");
  CHECK(line(record) == "f5 d6");
}

TEST_CASE("GGF") {
  const std::string usual =
      "BO[8 " + repeated("-------- ", 3) + "---O*--- ---*O--- " + repeated("-------- ", 3);
  const auto read = games(
      "1 (;GM[Othello]PC[Club]DT[2024.05.01_12:33:18.MST]PB[Ann]PW[Bo]RB[2196.3]TY[8]RE[+2.000]" +
      usual + "*]B[F5//0.01]W[f6/2.39/1]B[d3]W[g5]B[h5]W[h4]B[f7]W[h6]B[PA//1]W[e7]B[d7];)\n" +
      "2 (;GM[Othello]DT[1714564800]TY[8r]RE[-64.00:r]" + usual + "O]W[f4];)" +
      "(;GM[Othello]TY[8kr20]KB[1]KW[2];)(;GM[Othello]TY[4];)\n" +
      "(;GM[Othello]RE[?]B[f5]B[d6];)(;GM[Othello]B[f5]W[d");
  REQUIRE(read.size() == 6);
  CHECK(read[0].details == Details{"Ann", "Bo", "Club", "2024-05-01"});
  CHECK(read[0].ending == Ending::from_score(33, 31));
  CHECK(line(read[0]) == kWithPass);
  CHECK(read[1].details.date == "2024-05-01");
  CHECK(read[1].ending == Ending{Side::kWhite});
  CHECK(line(read[1]) == "f4");
  CHECK(line(read[2]) == " | game 3: the game type \"8kr20\" has komi, which is not supported");
  CHECK(line(read[3]) == " | game 4: the game type \"4\" is not on an 8x8 board");
  CHECK(line(read[4]) == "f5 | game 5: move 2 (d6) is played out of turn");
  CHECK_FALSE(read[4].ending);
  CHECK(line(read[5]) == "f5 | game 6: move 2 is missing, because the record is cut short");
}

TEST_CASE("Othello in SGF") {
  const Record edax = game(
      "(;FF[4]GM[2]SZ[8]RE[B+4]AB[e4][d5]AW[d4][e5]PL[B]B[f5];W[f6];B[d3];W[g5];B[h5];W[h4];B[f7];"
      "W[h6];B[PA];W[e7];B[d7];)");
  CHECK(line(edax) == kWithPass);
  CHECK(edax.ending == Ending::from_score(34, 30));
  const Record quoted =
      game("(;GM[\"2\"]SZ[\"8\"]PB[\"Ann\"]IP[\"8/8/8/3pP3/3Pp3/8/8/8 w 0 0 1\"];B[fe];W[df])");
  CHECK(line(quoted) == "f5 d6");
  CHECK(quoted.details.black == "Ann");
}

TEST_CASE("WTHOR") {
  const std::string wtb =
      wthor_header(2, 0) + wthor_game(1, 2, 0, kWipeOut) + wthor_game(0, 99, 32, kWithPass);
  const std::string players = wthor_names(20, {"???", "Zo\xE9", "Twenty letters long."});

  SUBCASE("with names, in any order") {
    Reader reader({players, wtb, wthor_names(26, {"Other", "Cup"})});
    const Record first = reader.next().value().value();
    CHECK(first.details == Details{"Zoé", "Twenty letters long.", "Cup", "2024"});
    CHECK(first.file == 1);
    CHECK(first.ending == Ending::from_score(0, 64));
    const Record second = reader.next().value().value();
    CHECK(second.details == Details{"", "", "Cup", "2024"});
    CHECK(line(second) == kWithPass);
    CHECK_FALSE(reader.next().value());
  }
  SUBCASE("cut short") {
    const auto read = games(wtb.substr(0, wtb.size() - 1));
    REQUIRE(read.size() == 2);
    CHECK(line(read[0]) == kWipeOut);
    CHECK(read[1].error->reason == "truncated");
  }
  SUBCASE("with a gap among the moves") {
    std::string damaged = wtb;
    damaged[16 + 8 + 2] = 0;
    CHECK(line(games(damaged)[0]) == "f5 f6 | game 1: move 3 (?0) is off the board");
  }
  SUBCASE("that cannot be read") {
    CHECK(refusal(players).reason == "names-only");
    CHECK(refusal(wthor_header(1, 0, 10) + std::string(104, '\0')).reason == "unsupported");
    CHECK(refusal(wthor_header(1, 0) + std::string(68 * (kMaxGames + 1), '\0')).reason ==
          "too-large");
  }
}

}  // namespace flipfive::records
