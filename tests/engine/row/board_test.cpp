#include "row/board.h"

#include <algorithm>

#include "row/evaluator.h"
#include "row/tactics.h"
#include "support.h"

using namespace flipfive;
using namespace flipfive::row;
using namespace flipfive::row::testing;

namespace {

const std::vector<Variant> kVariants = {
    {Rule::kFreestyle, 3, 3, 3},  {Rule::kFreestyle, 7, 5, 4},  {Rule::kFreestyle, 8, 8, 5},
    {Rule::kExact, 9, 9, 5},      {Rule::kRenju, 9, 9, 5},      {Rule::kFreestyle, 10, 10, 6},
    {Rule::kFreestyle, 26, 4, 4}, {Rule::kFreestyle, 3, 26, 8}, {Rule::kFreestyle, 26, 3, 26}};

bool wins(const Board& board, const Grid& grid, Side side, Square square) {
  return grid[square] == Cell::kEmpty && std::ranges::any_of(kSteps, [&](int step) {
           return is_winning_run(board.variant(), side,
                                 run_through(grid, square, step, stone_of(side)));
         });
}

// The points that win only once `side` has a stone on `square`, by trying them all.
int new_ways_to_win(const Board& board, Side side, Square square) {
  Grid grid = board.grid();
  grid[square] = stone_of(side);
  int ways = 0;
  for (const Square other : board.empties()) {
    ways += wins(board, grid, side, other) && !wins(board, board.grid(), side, other);
  }
  return ways;
}

Position reflected(const Variant& variant, Position position) {
  for (int row = 0; row < variant.height; ++row) {
    const auto first = position.cells.begin() + row * variant.width;
    std::reverse(first, first + variant.width);
  }
  return position;
}

}  // namespace

TEST_CASE("moves and take-backs leave the board and its value as if it had been set afresh") {
  Random random(1);
  const auto board = std::make_unique<Board>();
  const auto fresh = std::make_unique<Board>();
  Evaluator evaluator(*board, network());
  Evaluator fresh_evaluator(*fresh, network());
  for (const Variant& variant : kVariants) {
    CAPTURE(variant.name());
    Position position = Position::initial(variant);
    board->set(variant, position);
    for (int step = 0; step < 150; ++step) {
      if (board->empty_count() == 0 || (board->ply() > 0 && random.below(3) == 0)) {
        position.cells[point_of(board->last_move(), variant.width)] = Cell::kEmpty;
        board->undo();
      } else {
        Point point = random.below(variant.size());
        while (position.cells[point] != Cell::kEmpty) point = (point + 1) % variant.size();
        position.cells[point] = stone_of(position.turn);
        board->play(square_of(point, variant.width));
      }
      position.turn = opponent(position.turn);
      if (random.below(3) > 0) continue;  // so that the evaluator has moves to catch up on

      fresh->set(variant, position);
      REQUIRE(board->hash() == fresh->hash());
      REQUIRE(evaluator.value() == fresh_evaluator.value());
      for (const Side side : {Side::kBlack, Side::kWhite}) {
        for (const Threat threat : {Threat::kTwo, Threat::kOpenThree, Threat::kFour}) {
          REQUIRE(board->at_least(side, threat).words == fresh->at_least(side, threat).words);
        }
        REQUIRE(board->count(side, Threat::kFive) == fresh->count(side, Threat::kFive));
      }
      fresh->set(variant, reflected(variant, position));
      REQUIRE(evaluator.value() == fresh_evaluator.value());
    }
  }
}

TEST_CASE("fives, fours and forbidden points agree with trying the stones") {
  Random random(2);
  const auto board = std::make_unique<Board>();
  int open_fours = 0;
  int forbidden = 0;
  for (const Variant& variant : kVariants) {
    for (int round = 0; round < (variant.rule == Rule::kFreestyle ? 4 : 20); ++round) {
      const auto game =
          random_game(variant, variant.size() * (3 + round % 4) / 10 + round / 4, random);
      CAPTURE(game->position().text());
      board->set(variant, game->position());
      const Side side = board->turn();
      for (const Square square : board->empties()) {
        const bool allowed = game->check(point_of(square, variant.width)) == Refusal::kNone;
        const Threat threat = board->threat(side, square);
        REQUIRE(board->is_allowed(square) == allowed);
        REQUIRE((threat == Threat::kFive) == wins(*board, board->grid(), side, square));
        forbidden += !allowed;
        if (!allowed || board->has_at_least(side, Threat::kFive)) continue;
        const int ways = new_ways_to_win(*board, side, square);
        REQUIRE((threat >= Threat::kFour) == (ways > 0));
        REQUIRE((threat == Threat::kOpenFour) == (ways > 1));
        open_fours += ways > 1;
      }
    }
  }
  CHECK(open_fours > 10);
  CHECK(forbidden > 10);
}

TEST_CASE("a line as long as the board is seen from end to end") {
  const Variant variant = variant_named("row:26x26:26");
  Position position = Position::initial(variant);
  for (int i = 1; i < 25; ++i) position.cells[variant.point_at(i, 25 - i)] = Cell::kBlack;
  const auto board = std::make_unique<Board>();
  board->set(variant, position);
  CHECK(board->threat(Side::kBlack, square_at(0, 25)) == Threat::kFour);
  board->play(square_at(25, 0));
  CHECK(board->threat(Side::kBlack, square_at(0, 25)) == Threat::kFive);
}

TEST_CASE("the defences to a three are its blocks and every four, however far off") {
  const auto game = game_after("gomoku", "g8 a1 h8 a2 j8 a3");
  const auto board = std::make_unique<Board>();
  board->set(game->variant(), {game->position().cells, Side::kWhite});
  std::string names;
  for (const Square square : likely_moves(*board)) {
    names += game->variant().point_name(point_of(square, 15)) + " ";
  }
  CHECK(names == "f8 i8 k8 a5 a4 ");
}
