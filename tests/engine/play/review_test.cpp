#include "review/review.h"

#include "engines.h"
#include "games/opening.h"

using namespace flipfive;
using namespace flipfive::testing;

namespace {

using Kind = Score::Kind;

std::string reasons(const Game& game, std::string_view move, Score score = {}) {
  std::string text;
  for (const Reason& reason : explain(game, {score, {point(game, move)}}).reasons) {
    text += (text.empty() ? "" : ", ") + std::string(reason.code);
    if (reason.count) text += " " + std::to_string(*reason.count);
  }
  return text;
}

std::string verdict(const char* variant, Score best, Score played) {
  return verdict_name(judge_scores(*Variant::parse(variant), best, played).verdict);
}

}  // namespace

TEST_CASE("verdicts") {
  const auto estimate = [](double value) { return Score{Kind::kEstimate, value}; };
  const auto exact = [](double value) { return Score{Kind::kExact, value}; };
  CHECK(verdict("othello", estimate(1), estimate(1)) == "best");
  CHECK(verdict("othello", estimate(1), estimate(0)) == "good");
  CHECK(verdict("othello", estimate(2), estimate(-2)) == "inaccuracy");
  CHECK(verdict("othello", estimate(3), estimate(-3)) == "mistake");
  CHECK(verdict("othello", estimate(6), estimate(-6)) == "blunder");
  CHECK(verdict("othello", exact(2), exact(0)) == "missed-win");
  CHECK(verdict("othello", exact(0), exact(-2)) == "mistake");
  CHECK(verdict("othello", exact(50), exact(40)) == "inaccuracy");
  CHECK(verdict("gomoku", {Kind::kWin, 3}, {Kind::kWin, 9}) == "good");
  CHECK(verdict("gomoku", {Kind::kWin, 3}, estimate(100)) == "missed-win");
  CHECK(verdict("gomoku", estimate(0), {Kind::kLoss, 4}) == "blunder");
  CHECK(verdict("gomoku", {Kind::kLoss, 10}, {Kind::kLoss, 2}) == "good");
}

TEST_CASE("one blunder weighs more than its share of the accuracy") {
  CHECK_FALSE(overall_accuracy({}));
  CHECK(*overall_accuracy(std::vector{100.0, 100.0}) == doctest::Approx(100));
  CHECK(*overall_accuracy(std::vector{100.0, 100.0, 100.0, 20.0}) == doctest::Approx(65));
}

TEST_CASE("reasons in Othello") {
  CHECK(reasons(*game_with("othello", "c1 d5 h4", "b1 d4 h5"), "a1").starts_with("corner"));
  CHECK(mentions(reasons(*game_with("othello", "a1 a8", "b1 b8"), "c1"), "forces-pass"));
  CHECK(reasons(*game_after("othello"), "d3") == "leaves-moves 3");
  CHECK(reasons(*game_with("othello", "a1", "b1"), "c1", {Kind::kExact, 64}) ==
        "only-move, wins-by 64");
}

TEST_CASE("reasons in k in a row") {
  const auto gomoku = [](const char* black, const char* white, const char* move, Score score = {}) {
    return reasons(*game_with("gomoku", black, white), move, score);
  };
  CHECK(gomoku("d8 e8 f8 g8", "", "h8") == "completes-line 5");
  CHECK(gomoku("c8", "d8 e8 f8 g8", "h8") == "blocks-line 4");
  CHECK(gomoku("", "e8 f8 g8", "h8") == "blocks-open 3");
  CHECK(gomoku("f8 g8", "", "h8") == "makes-open 3");
  CHECK(gomoku("e8 f8 g8", "d8", "h8") == "makes-line 4");
  CHECK(gomoku("e8 f8 g8", "", "h8", {Kind::kWin, 3}) == "wins-in 2, makes-open 4");
  CHECK(gomoku("f8 g8 h9 h10", "", "h8") == "double-threat");
  CHECK(gomoku("", "", "h8") == "best-chance");
  CHECK(reasons(*game_with("row:6x6:4", "", "c3 d3"), "b3") == "blocks-open 2");
  const auto renju = game_with("renju", "f8 g8 h9 h10 m13", "l12 k11 j10", Side::kWhite);
  CHECK(mentions(reasons(*renju, "i9"), "forces-forbidden"));
}

TEST_CASE("a review finds the missed win and the blunder that allowed it") {
  Engine engine = loaded_engine();
  Host host;
  // White's edge reply loses by force, and Black lets it go with b3 instead of winning at a2.
  const auto game = game_after("row:3x3:3", "b2 b1 a1 c3 b3");
  std::vector<int> order;
  const auto review =
      *review_game(engine, *game, host, [&](auto& move) { order.push_back(move.ply); });
  CHECK(order == std::vector{4, 3, 2, 1, 0});
  CHECK(review.moves[1].judgement.verdict == Verdict::kBlunder);
  CHECK(review.moves[4].judgement.verdict == Verdict::kMissedWin);
  CHECK(review.moves[2].advantage == 1);
  CHECK(*review.accuracy(Side::kWhite) < 80);
  CHECK(review_last_move(engine, *game, host)->judgement.verdict == Verdict::kMissedWin);
}

TEST_CASE("in an Othello ending the losses add up to the result") {
  Engine engine = loaded_engine();
  Host host;
  Random random(11);
  for (int round = 0; round < 5; ++round) {
    const auto game = *make_game(Variant{}, random_opening(Variant{}, 49, random)->position());
    const double sign = game->turn() == Side::kBlack ? 1 : -1;
    double lead = sign * search(engine, *game, {.exact = true}).best().score.value;
    while (!game->outcome()) game->play(game->legal_moves().front());
    const Review review = *review_game(engine, *game, host);
    for (const MoveReview& move : review.moves) {
      CHECK(move.played.score.kind == Kind::kExact);
      lead += move.side == Side::kBlack ? -move.judgement.loss : move.judgement.loss;
    }
    const int discs = game->position().count(Cell::kBlack) - game->position().count(Cell::kWhite);
    const int empties = game->position().count(Cell::kEmpty);
    CHECK(lead == discs + (discs > 0 ? empties : 0) - (discs < 0 ? empties : 0));
  }
}
