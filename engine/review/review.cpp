#include "review/review.h"

#include <algorithm>

#include "search/chance.h"

namespace flipfive {

namespace {

// The line of a move, from the best line in the position that it led to.
Line through(Move move, const MoveReview& next) {
  Line line = next.best.line;
  line.moves.insert(line.moves.begin(), move.point);
  ++line.depth;
  Score& score = line.score;
  const bool other_side = next.side != move.side;
  if (score.kind == Score::Kind::kWin || score.kind == Score::Kind::kLoss) {
    score.value += other_side ? 1 : 2;
    const bool wins = (score.kind == Score::Kind::kWin) != other_side;
    score.kind = wins ? Score::Kind::kWin : Score::Kind::kLoss;
  } else if (other_side) {
    score.value = 0 - score.value;  // not -0
  }
  return line;
}

// Every move of a lost position loses; under an exact score, a move is still only estimated.
void cap(Score& estimate, const Score& proved) {
  estimate.value = proved.value;
  if (proved.kind == Score::Kind::kLoss) estimate.kind = proved.kind;
}

class Reviewer {
 public:
  Reviewer(Engine& engine, Host& host, int effort) : engine_(engine), host_(host), effort_(effort) {
    engine.clear();
  }

  /// Takes back the last move of `game` and judges it. `next` judged the move after it, if any.
  Result<MoveReview> take_back(Game& game, const MoveReview* next) {
    const Move move = game.moves().back();
    game.undo();
    Limits limits = advice_limits(game, effort_);
    auto best = search(game, limits);
    if (!best) return failure(best.error());

    Result<Line> played = best;
    if (next != nullptr && next->best.line.score.is_proved()) {
      played = through(move, *next);
      // The search liked a move that is known to fail, so it must choose again without it.
      if (best->moves.front() == move.point && played->score.rank() < best->score.rank()) {
        limits.moves = game.legal_moves();
        std::erase(limits.moves, move.point);
        best = limits.moves.empty() ? played : search(game, limits);
      }
    } else if (best->moves.front() != move.point) {
      // To the same depth, since scores from different depths compare badly.
      if (!best->score.is_proved()) limits.depth = std::max(best->depth, 1);
      limits.moves = {move.point};
      played = search(game, limits);
    }
    if (!best || !played) return failure(best ? played.error() : best.error());
    if (played->score.rank() >= best->score.rank()) {
      // No estimate outweighs a proof that nothing better exists.
      if (best->score.is_proved() && !played->score.is_proved()) cap(played->score, best->score);
      best = played;
    }

    const double lead = 2 * practical_chance(game.variant(), played->score) - 1;
    return MoveReview{static_cast<int>(game.moves().size()),
                      move.side,
                      *played,
                      explain(game, *best),
                      judge_scores(game.variant(), best->score, played->score),
                      move.side == Side::kBlack ? lead : 0 - lead};
  }

 private:
  Result<Line> search(const Game& game, const Limits& limits) {
    const auto report = engine_.search(game, limits, host_);
    if (!report) return failure(report.error());
    if (host_.should_stop(host_.now_ms())) return failure("the review was stopped");
    return report->best();
  }

  Engine& engine_;
  Host& host_;
  int effort_;
};

}  // namespace

std::optional<double> Review::accuracy(Side side) const {
  std::vector<double> own;
  for (const MoveReview& move : moves) {
    if (move.side == side) own.push_back(move.judgement.accuracy);
  }
  return overall_accuracy(own);
}

Result<Review> review_game(Engine& engine, const Game& game, Host& host,
                           const std::function<void(const MoveReview&)>& on_move) {
  Reviewer reviewer(engine, host, 1);
  const auto replay = game.clone();
  Review review{std::vector<MoveReview>(game.moves().size())};
  const MoveReview* next = nullptr;
  while (!replay->moves().empty()) {
    auto entry = reviewer.take_back(*replay, next);
    if (!entry) return failure(entry.error());
    next = &(review.moves[replay->moves().size()] = std::move(*entry));
    if (on_move) on_move(*next);
  }
  return review;
}

Result<MoveReview> review_last_move(Engine& engine, const Game& game, Host& host) {
  constexpr int kEffort = 5;
  if (game.moves().empty()) return failure("there is no move to judge");
  return Reviewer(engine, host, kEffort).take_back(*game.clone(), nullptr);
}

}  // namespace flipfive
