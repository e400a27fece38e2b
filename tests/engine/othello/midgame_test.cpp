#include "boards.h"
#include "othello/patterns.h"
#include "othello/tree_search.h"

using namespace flipfive;
using namespace flipfive::othello;

namespace {

TreeSearch& tree() {
  static TreeSearch shared(shipped_model(), 1 << 18);
  return shared;
}

int evaluate(const Board& board) { return tree().evaluate(Node::of(board)); }

Variation search(const Board& board, Draft draft, uint64_t& nodes) {
  Host host;
  Budget budget({}, host);
  tree().clear();
  const auto found =
      tree().search_root(Node::of(board), kNoSquare, draft, -kInfinity, kInfinity, budget);
  nodes += budget.nodes();
  return found;
}

Board image_of(const Board& board, int symmetry) {
  Board image{};
  for (int square = 0; square < 64; ++square) {
    image.own |= (board.own >> square & 1) << othello::image_of(square, symmetry);
    image.enemy |= (board.enemy >> square & 1) << othello::image_of(square, symmetry);
  }
  return image;
}

}  // namespace

TEST_CASE("codes kept up move by move equal codes read from the board") {
  Random random(1);
  for (int game = 0; game < 10; ++game) {
    Node node = Node::of(kStart);
    while (node.moves != 0 || node.passed().moves != 0) {
      node = node.moves == 0 ? node.passed() : node.after(random_square(node.moves, random));
      for (int pattern = 0; pattern < kPatternCount; ++pattern) {
        const auto [shape, symmetry] = kPatterns[pattern];
        int code = 0;
        for (int digit = kShapes[shape].size(); digit-- > 0;) {
          const Bits square = bit(kShapes[shape].square(digit, symmetry));
          code =
              3 * code + 1 + ((node.board.own & square) != 0) - ((node.board.enemy & square) != 0);
        }
        REQUIRE(node.codes[pattern] == code);
      }
    }
  }
}

TEST_CASE("all eight images of any board have one value, short of a wipe-out") {
  Random random(2);
  for (int round = 0; round < 300; ++round) {
    const Board board = strewn_board(1 + round % 62, random);
    const int value = evaluate(board);
    REQUIRE(std::abs(value) < kMaxValue);
    for (int symmetry = 1; symmetry < 8; ++symmetry)
      REQUIRE(evaluate(image_of(board, symmetry)) == value);
  }
}

TEST_CASE("the evaluation foresees the result of an ending, down to the last square") {
  Random random(3);
  for (int empties = 1; empties <= 8; ++empties) {
    int error = 0;
    int size = 0;
    for (int round = 0; round < 60; ++round) {
      const Board board = played_board(empties, random);
      const int score = true_score(board) * kDisc;
      error += std::abs(evaluate(board) - score);
      size += std::abs(score);
    }
    CHECK(error < size / 2);
  }
}

TEST_CASE("without selectivity the search equals plain alpha-beta") {
  Random random(4);
  uint64_t nodes = 0;
  for (int round = 0; round < 48; ++round) {
    const int depth = 1 + round % 4;
    const Board board =
        round % 3 == 0 ? strewn_board(8 + round, random) : played_board(8 + round, random);
    const Variation found = search(board, {static_cast<uint8_t>(depth), kCertain}, nodes);
    REQUIRE(found.value == plain_search(board, depth, evaluate));
    REQUIRE(found.value == -plain_search(board.after(found.moves[0]), depth - 1, evaluate));
  }
}

TEST_CASE("ProbCut saves most of the nodes and changes the value little") {
  constexpr int kRounds = 10;
  Random random(5);
  uint64_t full_nodes = 0;
  uint64_t selective_nodes = 0;
  int error = 0;
  for (int round = 0; round < kRounds; ++round) {
    const Board board = played_board(25 + 2 * round, random);
    error += std::abs(search(board, {7, kCertain}, full_nodes).value -
                      search(board, {7, kMidgameLevel}, selective_nodes).value);
  }
  CHECK(selective_nodes < full_nodes / 2);
  CHECK(error < kRounds * 2 * kDisc);
}

TEST_CASE("the table joins bounds of one draft and keeps the better of two drafts") {
  Transpositions table(1 << 10);
  CHECK(table.find(kStart) == nullptr);
  table.store(kStart, {6, 1}, 0, 1, 30, 19);
  table.store(kStart, {6, 1}, 90, 91, 50, 26);
  table.store(kStart, {5, kCertain}, 0, 1, -70, kNoSquare);
  const auto* entry = table.find(kStart);
  REQUIRE(entry != nullptr);
  CHECK(entry->lower == 30);
  CHECK(entry->upper == 50);
  CHECK(entry->move == 19);
  CHECK_FALSE(entry->draft.covers({6, kCertain}));

  table.store(kStart, {6, kCertain}, 90, 91, 40, kNoSquare);
  CHECK(entry->lower == -kMaxValue);
  CHECK(entry->upper == 40);
}
