#include "row/tactics.h"

#include <cstdlib>

namespace flipfive::row {

namespace {

using enum Verdict::Kind;

constexpr int kMostFours = 40;

Square first_at_least(const Board& board, Side side, Threat threat) {
  return *board.at_least(side, threat).begin();
}

// The points where one stone keeps `side` from having two ways to five after it plays `square`.
SquareSet spoilers(const Board& board, Side side, Square square) {
  const Grid& grid = board.grid();
  const Cell stone = stone_of(side);
  const Board::Spot& spot = board.spot(board.version(square));
  SquareSet points;
  int ways = 0;
  for (int direction = 0; direction < 4; ++direction) {
    if (threat_of(spot.shape(side, direction)) < LineThreat::kFour) continue;
    const int run = run_through(grid, square, kSteps[direction], stone);
    for (const int step : {kSteps[direction], -kSteps[direction]}) {
      const Square end = square + step * (run_beyond(grid, square, step, stone) + 1);
      if (grid[end] == Cell::kEmpty &&
          is_winning_run(board.variant(), side, run + 1 + run_beyond(grid, end, step, stone))) {
        points.flip(end);
        ++ways;
      }
    }
  }
  if (ways > 2) points = {};
  points.flip(square);
  return points;
}

bool share_a_window(const Board& board, Square first, Square second) {
  const int rows = std::abs(first / kStride - second / kStride);
  const int cols = std::abs(first % kStride - second % kStride);
  return (rows == 0 || cols == 0 || rows == cols) && std::max(rows, cols) < board.variant().length;
}

class FoursSearch {
 public:
  explicit FoursSearch(Board& board)
      : board_(board),
        attacker_(board.turn()),
        // A four that builds nothing wins only if its block is forbidden.
        weakest_(is_restricted(board.variant(), opponent(attacker_)) ? Threat::kFour
                                                                     : Threat::kFourTwo) {}

  int tried() const { return tried_; }

  // After the first four, each must build on the one before: unrelated fours only multiply orders.
  Verdict attack(Square previous) {
    if (!board_.has_at_least(attacker_, weakest_)) return {};
    const SquareSet fours = board_.at_least(attacker_, weakest_);
    for (const bool with_three : {true, false}) {
      if (with_three && !board_.has_at_least(attacker_, Threat::kFourThree)) continue;
      for (const Square square : fours) {
        if ((board_.threat(attacker_, square) >= Threat::kFourThree) != with_three) continue;
        if (!builds_on(previous, square) || !board_.is_allowed(square)) continue;
        if (const int plies = try_four(square)) return {kWin, square, plies};
      }
    }
    return {};
  }

 private:
  // The plies in which the four wins, or 0.
  int try_four(Square square) {
    if (tried_ == kMostFours || board_.ply() + 2 > kMaxPly) return 0;
    ++tried_;
    board_.play(square);
    const Verdict answer = read_threats(board_);
    int plies = answer.kind == kLoss ? answer.plies + 1 : 0;
    if (answer.kind == kForced && can_go_on(square, answer.move)) {
      board_.play(answer.move);
      if (const int rest = go_on(square)) plies = rest + 2;
      board_.undo();
    }
    board_.undo();
    return plies;
  }

  // Whether any threat could follow the four. Its block only takes threats away.
  bool can_go_on(Square four, Square block) const {
    if (board_.count(attacker_, Threat::kDoubleThree) > 0) return true;
    for (const Square square : board_.at_least(attacker_, weakest_)) {
      if (square != block && builds_on(four, square)) return true;
    }
    return board_.threat(board_.turn(), block) >= Threat::kFour;
  }

  bool builds_on(Square previous, Square square) const {
    return previous == kNoSquare || board_.threat(attacker_, square) >= Threat::kFourThree ||
           share_a_window(board_, previous, square);
  }

  int go_on(Square previous) {
    const Verdict verdict = read_threats(board_);
    if (verdict.kind == kOpen) return attack(previous).plies;
    if (verdict.kind == kForced && board_.threat(attacker_, verdict.move) >= Threat::kFour) {
      return try_four(verdict.move);
    }
    return verdict.kind == kWin ? verdict.plies : 0;
  }

  Board& board_;
  Side attacker_;
  Threat weakest_;
  int tried_ = 0;
};

}  // namespace

Verdict read_threats(Board& board) {
  const Side us = board.turn();
  const Side them = opponent(us);
  if (board.has_at_least(us, Threat::kFive)) {
    return {kWin, first_at_least(board, us, Threat::kFive), 1};
  }
  if (const int fives = board.count(them, Threat::kFive)) {
    const Square block = first_at_least(board, them, Threat::kFive);
    if (fives > 1 || !board.is_allowed(block)) return {kLoss, block, 2};
    return {kForced, block};
  }
  if (board.has_at_least(us, Threat::kOpenFour)) {
    return {kWin, first_at_least(board, us, Threat::kOpenFour), 3};
  }
  // One stone cannot stop two threes, and with no four to play there is no time to gain.
  if (board.count(us, Threat::kDoubleThree) > 0 && !board.has_at_least(them, Threat::kFour) &&
      !is_restricted(board.variant(), us)) {
    for (const Square square : board.at_least(us, Threat::kDoubleThree)) {
      if (board.threat(us, square) == Threat::kDoubleThree) return {kWin, square, 5};
    }
  }
  return {};
}

Verdict win_by_fours(Board& board) {
  FoursSearch search(board);
  Verdict verdict = search.attack(kNoSquare);
  verdict.nodes = search.tried();
  return verdict;
}

SquareSet likely_moves(Board& board) {
  const Side us = board.turn();
  const Side them = opponent(us);
  SquareSet moves;
  if (is_threatened(board)) {
    moves = board.empties();
    for (const Square square : board.at_least(them, Threat::kOpenFour)) {
      moves &= spoilers(board, them, square);
    }
    if (board.has_at_least(us, Threat::kFour)) moves |= board.at_least(us, Threat::kFour);
  } else {
    moves = board.near_stones();
    moves |= board.at_least(us, Threat::kTwo);
    moves |= board.at_least(them, Threat::kOpenThree);
  }
  return allowed_moves(board, moves);
}

SquareSet allowed_moves(Board& board, SquareSet moves) {
  if (!is_restricted(board.variant(), board.turn())) return moves;
  for (const Square square : board.at_least(board.turn(), Threat::kFoul)) {
    if (moves.contains(square) && !board.is_allowed(square)) moves.flip(square);
  }
  return moves;
}

}  // namespace flipfive::row
