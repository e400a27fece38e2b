#include "review/review.h"

#include <algorithm>
#include <cmath>

#include "search/chance.h"

namespace flipfive {

namespace {

// Multiples of the node budget.
constexpr int kGlance = 1;
constexpr int kCloseLook = 5;

// The line of a move, from the best line in the position that it led to.
Line through(Move move, const MoveReview& next) {
  Line line = next.best.line;
  line.moves.insert(line.moves.begin(), move.point);
  ++line.depth;
  Score& score = line.score;
  const bool other_side = next.side != move.side;
  if (score.is_win_or_loss()) {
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

// Whether a glance accuses the move, or is at odds with what was found a move later. On Gomoku
// tournament games, a close look at these cut false accusations from 14 in 586 moves to 2.
bool is_doubtful(const Variant& variant, const MoveReview& review, const MoveReview* next) {
  constexpr double kLargestSurprise = 0.1;
  const Score& played = review.played.score;
  if (review.best.line.score.is_proved() && played.is_proved()) return false;
  if (review.judgement.verdict >= Verdict::kMistake) return true;
  if (next == nullptr) return false;
  const Score later = through({review.played.moves.front(), review.side}, *next).score;
  return std::abs(practical_chance(variant, later) - practical_chance(variant, played)) >
         kLargestSurprise;
}

class Reviewer {
 public:
  Reviewer(Engine& engine, Host& host) : engine_(engine), host_(host) { engine.clear(); }

  /// Takes back the last move of `game` and judges it. `next` judged the move after it, if any.
  Result<MoveReview> take_back(Game& game, const MoveReview* next) {
    const Move move = game.moves().back();
    game.undo();
    auto glance = judge(game, move, next, kGlance);
    if (!glance || !is_doubtful(game.variant(), *glance, next)) return glance;
    return judge(game, move, next, kCloseLook);
  }

  Result<MoveReview> judge(const Game& game, Move move, const MoveReview* next, int effort) {
    Limits limits = advice_limits(game, effort);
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
    // The move gets the benefit of what the search after it saw.
    if (next != nullptr && !played->score.is_proved()) {
      Line later = through(move, *next);
      if (later.score.rank() > played->score.rank()) played = std::move(later);
    }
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
  Reviewer reviewer(engine, host);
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
  if (game.moves().empty()) return failure("there is no move to judge");
  const auto before = game.clone();
  before->undo();
  return Reviewer(engine, host).judge(*before, game.moves().back(), nullptr, kCloseLook);
}

}  // namespace flipfive
