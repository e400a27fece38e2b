#include "boards.h"
#include "othello/game.h"
#include "othello/solver.h"
#include "othello/stability.h"
#include "othello/tree_search.h"

using namespace flipfive;
using namespace flipfive::othello;
using namespace flipfive::testing;

namespace {

Engine& engine() {
  static Engine shared = loaded_engine();
  return shared;
}

Score exactly(int discs) { return {Score::Kind::kExact, static_cast<double>(discs)}; }

// The final score for Black, who moves first, after a line that must end the game.
int score_after(const Board& board, const std::vector<Point>& line) {
  const auto game = game_on(board);
  for (const Point move : line) REQUIRE(game->play(move) == Refusal::kNone);
  REQUIRE(game->outcome().has_value());
  return Board{discs_of(game->position(), Side::kBlack), discs_of(game->position(), Side::kWhite)}
      .final_score();
}

}  // namespace

TEST_CASE("the empty squares go to the winner, and to nobody in a draw") {
  CHECK(Board{0b111, 0b1000}.final_score() == 62);
  CHECK(Board{0b1000, 0b111}.final_score() == -62);
  CHECK(Board{0b11, 0b1100}.final_score() == 0);
}

TEST_CASE("the solver's bounds hold on both sides of the true score") {
  Random random(1);
  Solver solver;
  for (int round = 0; round < 400; ++round) {
    const int empties = Solver::kLeastEmpties + round % 3;
    const Board drawn =
        round % 2 == 0 ? played_board(empties, random) : strewn_board(empties, random);
    const Board board = round % 5 == 0 ? drawn.passed() : drawn;
    const int score = true_score(board);
    for (const int alpha : {score + 20, score - 20, score + 1, score - 2, score, score - 1}) {
      const int bound = solver.solve(board, board.moves(), alpha);
      REQUIRE((bound > alpha) == (score > alpha));
      REQUIRE((bound > alpha ? bound <= score : bound >= score));
    }
  }
}

TEST_CASE("every move gets its true score, with a line that reaches it") {
  Random random(2);
  for (int round = 0; round < 66; ++round) {
    const int empties = 1 + round % 11;
    const Board board =
        round % 2 == 0 ? played_board(empties, random) : strewn_board(empties, random);
    const Report report = search(engine(), *game_on(board), {.exact = true, .lines = 64});
    REQUIRE(std::ssize(report.lines) == std::popcount(board.moves()));
    for (const Line& line : report.lines) {
      const int score = -true_score(board.after(line.moves.front()));
      REQUIRE((line.score == exactly(score)));
      REQUIRE(score_after(board, line.moves) == score);
    }
  }
}

TEST_CASE("what selective and interrupted searches leave behind does not spoil an exact one") {
  const auto tree = std::make_unique<TreeSearch>(shipped_model(), 1 << 18);
  Random random(3);
  for (int round = 0; round < 8; ++round) {
    const Board board = round % 4 == 0 ? strewn_board(16, random) : played_board(16, random);
    const auto game = game_on(board);
    Host host;
    Budget budget({}, host);
    const auto plain = tree->search_root(Node::of(board), kNoSquare, {16, kCertain}, -kInfinity,
                                         kInfinity, budget);
    const Score truth = exactly(plain.value / kDisc);

    engine().clear();
    Line line;
    for (uint64_t nodes = 1; !line.score.is_proved(); nodes *= 2) {
      line = search(engine(), *game, {.nodes = nodes}).best();
      REQUIRE(is_legal_line(*game, line.moves));
    }
    CHECK((line.score == truth));
    CHECK(score_after(board, line.moves) == truth.value);
  }
}

TEST_CASE("a search has the depth asked for, and is exact once that reaches the end") {
  Random random(4);
  const auto game = game_on(played_board(16, random));
  for (const int depth : {1, 6, 15, 16}) {
    const Line line = search(engine(), *game, {.depth = depth}).best();
    CHECK(line.depth == depth);
    CHECK(line.score.is_proved() == (depth == 16));
  }
}

TEST_CASE("known scores of balanced endings") {
  // Egaroucid for Web gives the same.
  constexpr std::pair<const char*, int> kEndings[] = {
      {"---XXXX-O-OOXX--OOOOOXX-OXOXOOOOOOOOXXOOOOOXXO-O---XXO-----X-O-- X", 8},
      {"-OOOO-X--OOOOX--OOOXXXXX-XXXXXXX--XOOXXX--XOXOXX--OOOX---OOO-X-- O", -2},
      {"--OO-X----OOXX--OOOOOXOOXOXOOOO--XXXXOO--XXXOOOO--XOXX---XXXXX-- X", -14},
      {"---OO-----OOOOO-OOOOOOX--XXXOXX--XXOXXX-XXOXOXXX--XXXO-X---XOOO- O", 6},
  };
  for (const auto& [position, score] : kEndings) {
    const auto game = game_after("othello", "", position);
    CHECK((search(engine(), *game, {.exact = true}).best().score == exactly(score)));
  }
}

TEST_CASE("a nearly empty board is solved when the game must end soon") {
  CHECK((search(engine(), *game_with("othello", "a1", "b1"), {.exact = true}).best().score ==
         exactly(64)));
  CHECK((search(engine(), *game_with("othello", "b1", "a1 c1"), {.exact = true}).best().score ==
         exactly(-64)));
}

TEST_CASE("a disc called stable is never turned") {
  Random random(5);
  int found = 0;
  for (int round = 0; round < 500; ++round) {
    Board board = round % 2 == 0 ? played_board(1 + round % 25, random)
                                 : strewn_board(1 + round % 25, random);
    const Bits stable =
        stable_discs(board.own, board.empty()) | stable_discs(board.enemy, board.empty());
    found += std::popcount(stable);
    // Either side may move at any time, which allows more than the rules do.
    for (int turn = 0; turn < 60; ++turn) {
      if (random.below(2) == 0) board = board.passed();
      if (board.moves() == 0) continue;
      const int square = random_square(board.moves(), random);
      REQUIRE((board.flips(square) & stable) == 0);
      board = board.after(square);
    }
  }
  CHECK(found > 5000);
  CHECK(stable_discs(0x0107, ~Bits{0x0107}) == 0x0107);
}
