#include "records/reading.h"

namespace flipfive::records {

TEST_CASE("PlayOK's tags name seats, which Swap2 turns into colours") {
  struct Case {
    const char* moves;
    const char* result;
    const char* black;
  };
  // Black wins each game on the h column.
  for (const auto& [moves, result, black] : {
           Case{"1. h8 a1 2. h9 white 3. -- a2 4. h10 a3 5. h11 a4 6. h12", "1-0", "first"},
           Case{"1. h8 a1 2. h9 black 3. a2 h10 4. a3 h11 5. a4 h12", "0-1", "second"},
           Case{"1. h8 a1 2. h9 a2 3. h10 -- 4. black a3 5. h11 a4 6. h12", "1-0", "first"},
           Case{"1. h8 a1 2. h9 a2 3. h10 -- 4. white -- 5. a3 h11 6. a4 h12", "0-1", "second"},
       }) {
    CAPTURE(std::string(moves));
    const Record record = game(std::string("[Black \"first\"]\n[White \"second\"]\n[Result \"") +
                               result + "\"]\n[GameType \"61,15\"]\n\n" + moves + " " + result);
    CHECK(record.variant.name() == "gomoku-standard");
    CHECK(line(record) == "h8 a1 h9 a2 h10 a3 h11 a4 h12");
    CHECK(record.details.black == black);
    CHECK(record.ending == Ending{Side::kBlack});
  }
}

TEST_CASE("psq") {
  const std::string header = "Piskvorky 15x15, 11:11, 0\r\n";
  const std::string five =
      "8,8,0\r\n1,1,0\r\n8,9,5\r\n1,2\r\n8,10,1\r\n1,3,1\r\n8,11,1\r\n1,4,1\r\n8,12,9\r\n";
  const std::string names = "a.zip\r\nb.zip\r\n-1\r\n";

  SUBCASE("the winner comes from the board, not from the footer") {
    const Record record = game(header + five + names + "2,Renju\r\n");
    CHECK(record.variant.name() == "renju");
    CHECK(line(record) == "h8 a15 h7 a14 h6 a13 h5 a12 h4");
    CHECK(record.ending == Ending{Side::kBlack});
    CHECK(record.details == Details{"a.zip", "b.zip"});
  }
  SUBCASE("the footer is optional") {
    const Record record = game("Piskvorky 20x12, 7:7, 1\n20,12\n\nfirst\nsecond\n");
    CHECK(record.variant.name() == "row:20x12:5");
    CHECK(line(record) == "t1");
    CHECK(record.details.black == "second");
    CHECK_FALSE(record.ending);
    CHECK(game(header + five, {.prefer = variant("renju")}).variant.name() == "renju");
  }
  SUBCASE("a last move on an occupied point loses") {
    const Record record = game(header + "8,8,0\n8,8,0\n" + names + "2,Standard");
    CHECK(line(record) == "h8 | game 1: move 2 (h8) is occupied");
    CHECK(record.ending == Ending{Side::kBlack});
  }
  SUBCASE("a damaged move is reported") {
    const std::string report = "h8 | game 1: move 2 (\"9.x\") is not a move";
    CHECK(line(game(header + "8,8,0\n9.x\n7,7,0\n" + names)) == report);
    CHECK(line(game(header + "8,8,0\n9.x\n" + names)) == report);
    CHECK(line(game(header + "8,8,0\n9.x")) == report);
    CHECK(line(game(header + "8,8,0\n16,1,0")) ==
          "h8 | game 1: move 2 (\"16,1,0\") is off the board");
  }
  SUBCASE("other rules and boards are refused") {
    CHECK(refusal("Piskvorky 20x20, 0:0, 0\n1,1\n-1\n1,Renju").reason == "unsupported");
    CHECK(refusal(header + "1,1\n-1\n1,Caro").reason == "unsupported");
    CHECK(refusal("Piskvorky 40x40, 0:0, 0\n1,1").reason == "unsupported");
  }
}

TEST_CASE("SGF is five in a row whatever game it claims") {
  for (const std::string root : {"GM[1]SZ[15]", "GM[4]", "GM[5]", "GaMe[11]", ""}) {
    const Record record = game("Saved game\n(\n ;" + root + ";B[hh] ;W[ig];)");
    CHECK(record.variant.name() == "gomoku");
    CHECK(line(record) == "h8 i9");
  }
  CHECK(refusal("(;GM[1]SZ[19]KM[6.5];B[pd])").message ==
        "game 1: it has komi, so it is a game of Go");
}

TEST_CASE("SGF keeps details, variations, comments and labels") {
  const auto read = games(
      "(;SZ[15]RU[Renju]PB[Ann \\] A]PW[小林]EV[Cup]DT[2024-05-01]RE[W+R]C[Start]"
      ";B[hh]LB[ih:A][ig:B\\:](;W[ih]C[a\\\nb\r\nc];C[d];B[gi])(;W[ig];B[ii](;W[gg])(;W[jj])))"
      "(;SZ[6:5]RU[row:6x5:4]AB[aa:ab]AW[cc]RE[0];W[dd])");
  REQUIRE(read.size() == 2);
  CHECK(read[0].variant.name() == "renju");
  CHECK(read[0].details == Details{"Ann ] A", "小林", "Cup", "2024-05-01"});
  CHECK(read[0].ending == Ending{Side::kWhite});
  CHECK(tree(read[0]) == "{Start}h8(i8{ab\nc\nd}g7)(i9i7(g9)(j6))");
  CHECK(read[0].length == 3);
  CHECK(read[0].nodes[1].labels == std::vector<Label>{{113, "A"}, {98, "B:"}});
  CHECK(read[1].variant.name() == "row:6x5:4");
  CHECK(read[1].start.text() == "X-----X-------O--------------- O");
  CHECK(read[1].ending == Ending{});
}

TEST_CASE("a Renju game that ends on a forbidden point is White's") {
  const Record record = game("(;RU[Renju];B[gh];W[aa];B[ih];W[ac];B[hg];W[ae];B[hi];W[ag];B[hh])");
  CHECK(record.length == 8);
  CHECK(record.error->message == "game 1: move 9 (h8) is forbidden to Black");
  CHECK(record.ending == Ending{Side::kWhite});
}

TEST_CASE("without a rule, the one that explains the moves is taken") {
  const std::string overline =
      "(;B[ah];W[aa];B[bh];W[ac];B[ch];W[ae];B[eh];W[ca];B[fh];W[ea];B[dh]";
  CHECK(game(overline + ")", {.prefer = variant("renju")}).variant.name() == "gomoku");
  CHECK(game(overline + ";W[ga])").variant.name() == "gomoku-standard");
}

TEST_CASE("faults in SGF stop their own line only") {
  CHECK(line(game("(;B[hh](;W[hh];B[aa])(;W[ii]))")) == "h8 | game 1: move 2 (h8) is occupied");
  CHECK(tree(game("(;B[hh](;W[ii])(;B[aa])(;W[jj]))")) == "h8(i7)(j6)");
  CHECK(game("(;B[hh];W[zz])").error->reason == "off-board");
  CHECK(game("(;B[hh];W[])").error->reason == "pass");
  CHECK(game("(;B[hh];AE[hh];W[ii])").error->reason == "unsupported");
  CHECK(game("(;B[hh];W ii;B[jj])").error->reason == "unreadable");
  const auto read = games("(;GM[4];B[hh]\n(;GM[4];B[ii];W[j");
  REQUIRE(read.size() == 2);
  CHECK(line(read[0]) == "h8 | game 1: move 2 is missing, because the record is cut short");
  CHECK(line(read[1]) == "i7 | game 2: move 2 is missing, because the record is cut short");
}

TEST_CASE("SGF's declared encoding is used, and a false one does no harm") {
  CHECK(game("(;CA[gb2312]PB[\xCC\xEC\xD4\xAA];B[hh])").details.black == "天元");
  CHECK(game("(;CA[Shift_JIS]PB[\x94\x5C];B[hh])").details.black == "能");
  CHECK(game("(;CA[gb2312]PB[天];B[hh])").details.black == "天");
  // The second bytes of these characters are a backslash and a bracket.
  CHECK(line(game("(;CA[UTF-8]PB[\x94\x5C];B[hh]C[\x83\x5D\x83\x5D];W[ii])")) == "h8 i7");
}

}  // namespace flipfive::records
