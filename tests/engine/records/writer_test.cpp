#include "core/random.h"
#include "games/make_game.h"
#include "records/fields.h"
#include "records/reading.h"
#include "records/round_trip.h"

namespace flipfive::records {

namespace {

// Pieces that mean something in one format or another.
std::string awkward_text(Random& random) {
  constexpr std::array kPieces = {
      "\"", "\\", "]",  "[",      "{",      "}",         "(;",
      ";)", ")",  "'",  " ",      "\n",     "\r",        "1,2",
      "-1", "f5", "*",  "1-0",    "Zoé",    "林",        "😀",
      "］", "＂", "＼", "\uFFFD", "<b>",    "?",         "B[hh]",
      ":",  "\t", "０", "\u2028", "CA[gb]", "[Event \"", "Piskvorky 9x9"};
  std::string text;
  for (int count = random.below(6); count > 0; --count)
    text += kPieces[random.below(kPieces.size())];
  return text;
}

void grow(Record& record, Game& game, int parent, int plies, Random& random) {
  const auto legal = game.legal_moves();
  if (plies == 0 || legal.empty()) return;
  for (int choice = 0, choices = random.below(12) == 0 ? 2 : 1; choice < choices; ++choice) {
    const int node = static_cast<int>(record.nodes.size());
    if (parent == record.length && node == parent + 1) ++record.length;
    record.nodes.push_back({{legal[random.below(legal.size())], game.turn()}, parent});
    if (random.below(8) == 0) record.nodes.back().comment = awkward_text(random);
    game.play(record.nodes.back().move.point);
    grow(record, game, node, choice == 0 ? plies - 1 : std::min(plies - 1, 3), random);
    game.undo();
  }
}

Record random_record(const Variant& variant, Random& random) {
  auto game = make_game(variant);
  for (int plies = random.below(3) == 0 ? random.below(9) : 0; plies > 0; --plies) {
    const auto legal = game->legal_moves();
    if (!legal.empty()) game->play(legal[random.below(legal.size())]);
  }
  game = *make_game(variant, game->position());
  Record record = Record::of(*game);
  grow(record, *game, 0, random.below(90), random);
  record.details = {clean_name(awkward_text(random)), clean_name(awkward_text(random)),
                    clean_name(awkward_text(random)), clean_date(awkward_text(random))};
  record.ending = Ending::on_board(*record.game());
  if (!record.ending && random.below(2) == 0) record.ending = Ending{Side::kWhite};
  return record;
}

std::string written(const std::string& text, Format format) {
  const auto result = write(game(text), format);
  return result ? *result : result.error();
}

}  // namespace

TEST_CASE("every format reads back what it wrote") {
  Random random(6);
  for (const char* name : {"othello", "othello", "five", "gomoku", "gomoku-standard", "renju",
                           "row:3x3:3", "row:13x9:4", "row:26x26:6", "row:3x26:5"}) {
    for (int round = 0; round < 30; ++round) {
      const Record record = random_record(variant(name), random);
      for (const Format format : formats_for(record))
        REQUIRE(round_trip_loss(record, format) == "");
    }
  }
}

TEST_CASE("Othello is written with its passes") {
  const std::string pgn =
      "[Black \"Ann\"]\n[Date \"2024\"]\nf5 f6 {x} (d6) d3 g5 h5 h4 f7 h6 e7 0-1";
  CHECK(written(pgn, Format::kPgn) ==
        "[Event \"?\"]\n[Site \"?\"]\n[Date \"2024.??.??\"]\n[Round \"?\"]\n[Black \"Ann\"]\n"
        "[White \"?\"]\n[Result \"0-1\"]\n\n"
        "1. f5 f6 {x} (1... d6) 2. d3 g5 3. h5 h4 4. f7 h6 5. -- e7 0-1\n\n");
  CHECK(written(pgn, Format::kGgf) ==
        "(;GM[Othello]DT[2024]PB[Ann]TY[8]RE[-64.000:r]BO[8 -------- -------- -------- ---O*--- "
        "---*O--- -------- -------- -------- "
        "*]B[f5]W[f6]B[d3]W[g5]B[h5]W[h4]B[f7]W[h6]B[PA]W[e7];)\n");
  CHECK(written(pgn, Format::kMoves) == "f5f6d3g5h5h4f7h6e7\n");
}

TEST_CASE("a finished game is written with its score") {
  CHECK(written(kWipeOut + " 0-1", Format::kPgn).contains("[Result \"0-64\"]"));
  CHECK(written(kWipeOut + " 1-0", Format::kPgn).contains("[Result \"1-0\"]"));
}

TEST_CASE("k in a row is written with its rule") {
  const std::string sgf = "(;RU[Renju]PB[1,2]RE[B+R];B[hh](;W[ih]C[a\\]])(;W[ig]))";
  CHECK(written(sgf, Format::kSgf) ==
        "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Renju]PB[1,2]RE[B+]\n;B[hh]\n(;W[ih]C[a\\]])\n(;W[ig]))\n");
  CHECK(written(sgf, Format::kPsq) ==
        "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n9,8,0\r\n'1,2'\r\n?\r\n-1\r\n0,Renju\r\n");
}

TEST_CASE("an alternative to an illegal move does not become the main line") {
  CHECK(tree(game(written("(;(;B[hh](;W[hh])(;W[ii]))(;B[aa];W[bb]))", Format::kSgf))) ==
        "(h8)(a15b14)");
}

TEST_CASE("a format that cannot hold the game is refused") {
  CHECK(written(kWipeOut, Format::kPsq) ==
        "psq cannot hold a game of othello: use pgn, ggf, moves or position");
  CHECK(written("(;AB[hh])", Format::kPsq) ==
        "psq cannot hold a game that starts from a position: use sgf, moves or position");
  CHECK_FALSE(parse_format("wthor"));
}

}  // namespace flipfive::records
