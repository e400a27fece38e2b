#include "row/training/examples.h"

#include <cmath>

#include "row/evaluator.h"
#include "row/tactics.h"

namespace flipfive::row {

namespace {

// How much of a position's value comes from the later course of the game, as in TD(lambda).
constexpr float kHindsight = 0.7F;
// The search's own values assume no slips, so to count slips the game must weigh more.
constexpr float kHindsightWithSlips = 0.93F;

float expected_score(const Score& score) {
  if (score.kind == Score::Kind::kWin) return 1;
  if (score.kind == Score::Kind::kLoss) return 0;
  return 1 / (1 + std::exp(static_cast<float>(-score.value) / kValueScale));
}

std::vector<float> target_values(const Sample& sample, Slips slips) {
  const float hindsight = slips == Slips::kCount ? kHindsightWithSlips : kHindsight;
  std::vector<float> values(sample.plies.size());
  for (size_t i = values.size(); i-- > 0;) {
    const SamplePly& ply = sample.plies[i];
    values[i] = expected_score(ply.score);
    const bool follows = slips == Slips::kCount || ply.move == ply.best;
    if (i + 1 < values.size() && follows && !ply.score.is_proved()) {
      values[i] = std::lerp(values[i], 1 - values[i + 1], hindsight);
    }
  }
  return values;
}

}  // namespace

void Examples::clear() {
  positions.clear();
  points.clear();
}

void Examples::add(const Sample& sample) {
  Board& board = boards_[sample.variant.name()];
  board.set(sample.variant, Position::initial(sample.variant));
  const std::vector<float> values = target_values(sample, slips_);
  for (size_t i = 0; i < values.size() && board.ply() < kMaxPly; ++i) {
    const SamplePly& ply = sample.plies[i];
    if (ply.best != kNoPoint) add_position(board, ply, values[i]);
    board.play(square_of(ply.move, sample.variant.width));
  }
}

void Examples::add_position(Board& board, const SamplePly& ply, float value) {
  if (read_threats(board).kind != Verdict::Kind::kOpen ||
      win_by_fours(board).kind != Verdict::Kind::kOpen) {
    return;
  }
  Example example{.first_point = points.size(), .value = value};
  const auto add_point = [&](Square square, bool is_move) {
    const Board::Spot& spot = board.spot(board.version(square));
    ExamplePoint point{};
    bool idle = true;
    for (int line = 0; line < 4; ++line) {
      point.own[line] = feature_of(spot.shape(board.turn(), line));
      point.other[line] = feature_of(spot.shape(opponent(board.turn()), line));
      idle &= facts_[point.own[line]].idle && facts_[point.other[line]].idle;
    }
    if (idle && !is_move) return;
    for (int age = 0; age < 2 && is_move; ++age) {
      point.offsets[age] = offset_index(board.last_move(age), square);
    }
    points.push_back(point);
    ++example.points;
  };

  const SquareSet moves = likely_moves(board);
  const Square best = square_of(ply.best, board.variant().width);
  for (const Square square : moves) {
    if (square == best && ply.score.kind != Score::Kind::kLoss) example.best = example.points;
    add_point(square, true);
  }
  example.moves = example.points;
  SquareSet others = board.empties();
  for (const Square square : others -= moves) add_point(square, false);
  positions.push_back(example);
}

}  // namespace flipfive::row
