#include "row/searcher.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "row/alpha_beta.h"
#include "row/tactics.h"

namespace flipfive::row {

namespace {

constexpr int kMaxDepth = 60;

class RowSearcher final : public Searcher {
 public:
  RowSearcher(std::unique_ptr<Network> network, size_t table_bytes)
      : evaluator_(board_, std::move(network)), alpha_beta_(board_, evaluator_, table_bytes / 2) {}

  std::vector<Point> begin(const Game& game, const Limits& /*limits*/) override {
    board_.set(game.variant(), game.position(), game.moves());
    alpha_beta_.begin();
    MoveQueue queue;
    evaluator_.rank(allowed_moves(board_, board_.empties()), {}, queue);
    std::vector<Point> moves(queue.size());
    std::ranges::generate(moves, [&] { return point(queue.next().square); });
    return moves;
  }

  std::optional<Line> search(const Pass& pass, Budget& budget) override {
    SquareSet moves;
    for (const Point move : pass.moves) moves.insert(square(move));
    const int depth = pass.step + 1;
    AlphaBeta::Choice choice = obvious_choice(moves);
    if (choice.move == kNoSquare) {
      choice = alpha_beta_.choose(moves, depth, previous_choice(pass, moves), budget);
    }
    if (choice.move == kNoSquare) return std::nullopt;
    const Score score = score_of(choice.value);
    return Line{score, follow(choice.move, score.is_proved() ? score.value : depth), depth,
                score.is_proved() || depth >= kMaxDepth};
  }

  void clear() override { alpha_beta_.clear(); }

 private:
  Square square(Point point) const { return square_of(point, board_.variant().width); }
  Point point(Square square) const { return point_of(square, board_.variant().width); }

  Score score_of(int value) const {
    if (!is_win(value) && !is_loss(value))
      return {Score::Kind::kEstimate, static_cast<double>(value)};
    const int plies = std::min(kWon - std::abs(value), board_.empty_count());
    return {is_win(value) ? Score::Kind::kWin : Score::Kind::kLoss, static_cast<double>(plies)};
  }

  // The search proper never plays a five.
  AlphaBeta::Choice obvious_choice(const SquareSet& moves) const {
    for (const Square move : board_.at_least(board_.turn(), Threat::kFive)) {
      if (moves.contains(move)) return {move, kWon - 1};
    }
    return {};
  }

  AlphaBeta::Choice previous_choice(const Pass& pass, const SquareSet& moves) const {
    if (pass.previous == nullptr) return {};
    const Square move = square(pass.previous->moves.front());
    return {moves.contains(move) ? move : square(pass.moves.front()),
            static_cast<int>(pass.previous->score.value)};
  }

  std::vector<Point> follow(Square move, int length) {
    std::vector<Point> line;
    while (move != kNoSquare) {
      line.push_back(point(move));
      if (board_.threat(board_.turn(), move) == Threat::kFive) break;
      if (std::cmp_greater_equal(line.size(), std::min(length, kMaxPly))) break;
      board_.play(move);
      const Verdict verdict = read_threats(board_);
      move = verdict.kind == Verdict::Kind::kOpen ? alpha_beta_.remembered_move() : verdict.move;
      if (!board_.empties().contains(move) || !board_.is_allowed(move)) break;
    }
    while (board_.ply() > 0) board_.undo();
    return line;
  }

  Board board_;
  Evaluator evaluator_;
  AlphaBeta alpha_beta_;
};

}  // namespace

Result<std::unique_ptr<Searcher>> make_searcher(std::span<const uint8_t> weights_file,
                                                size_t table_bytes) {
  auto network = Network::load(weights_file);
  if (!network) return failure(network.error());
  return std::make_unique<RowSearcher>(std::move(*network), table_bytes);
}

}  // namespace flipfive::row
