#include "row/traps.h"

#include <algorithm>

#include "row/tactics.h"

namespace flipfive::row {

namespace {

constexpr int kCandidates = 10;
constexpr int kReplies = 4;
constexpr int kReplyDepth = 2;
constexpr int kOversightPercent = 35;
constexpr int kWinWorth = 400;
// Counted in full, slips make the engine spend its threes before they can lead anywhere.
constexpr int kLurePercent = 25;

constexpr MoveBonuses kNoBonuses{};

// How much more than the best reply the side to move can be expected to concede.
int expected_slip(Board& board, Evaluator& evaluator, AlphaBeta& alpha_beta, Budget& budget) {
  constexpr int kWhole = 10'000;
  MoveQueue replies;
  evaluator.rank(likely_moves(board), kNoBonuses, replies);
  int least = kWinWorth;
  int expected = 0;
  int unspent = kWhole;
  for (int rank = 1; rank <= kReplies; ++rank) {
    // Under threat the list soon runs out, and every other move loses.
    const Square reply = replies.next().square;
    const int conceded = reply == kNoSquare
                             ? kWinWorth
                             : std::clamp(-alpha_beta.value_after(reply, kReplyDepth, budget),
                                          -kWinWorth, kWinWorth);
    const int chance = rank < kReplies ? unspent * (100 - kOversightPercent) / 100 : unspent;
    least = std::min(least, conceded);
    expected += chance * conceded;
    unspent -= chance;
  }
  return expected / kWhole - least;
}

}  // namespace

MoveBonuses weigh_traps(Board& board, Evaluator& evaluator, AlphaBeta& alpha_beta,
                        const SquareSet& moves, Budget& budget) {
  MoveBonuses lures{};
  MoveQueue candidates;
  evaluator.rank(moves, kNoBonuses, candidates);
  for (int tried = 0; tried < std::min(kCandidates, candidates.size()); ++tried) {
    const Square move = candidates.next().square;
    board.play(move);
    // Nobody overlooks a four.
    if (board.empty_count() > 0 && read_threats(board).kind == Verdict::Kind::kOpen) {
      const int slip = expected_slip(board, evaluator, alpha_beta, budget);
      lures[move] = static_cast<int16_t>(std::min(slip * kLurePercent / 100, kLargestLure));
    }
    board.undo();
  }
  return lures;
}

}  // namespace flipfive::row
