#include "row/searcher.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "row/alpha_beta.h"
#include "row/networks.h"
#include "row/prospects.h"
#include "row/prover.h"
#include "row/tactics.h"
#include "row/traps.h"

namespace flipfive::row {

namespace {

using Choice = AlphaBeta::Choice;

constexpr int kMaxDepth = 60;
constexpr int kLongestLearned = 7;  // of the lines in the networks' training games
// A pass of fewer nodes leaves the prover too few to be of use.
constexpr int kLeastNodesToProve = 2000;
// A hunt's share of a pass grows with the attacker's lead. A fixed 60% for both cost 45 Elo.
constexpr int kLeastHuntPercent = 6;
constexpr int kMostHuntPercent = 60;
constexpr int kValuePerPercent = 8;
constexpr int kCheckDivisor = 3;  // a check of the chosen move gets this much less
constexpr int kExactTimes = 8;
// A hunt gives up when the guessed cost is this many times its nodes.
constexpr int kCostPerNode = 2;
// Below minus this, a loss is worth proving.
constexpr int kHopelessValue = 800;
// A proved draw ends the search, so first the estimates get time to find the most testing move.
constexpr int kDepthToSolve = 8;
constexpr int kEmptiesToSolve = 36;
// Weighing traps takes about as many, so a short search spends none on it.
constexpr uint64_t kNodesBeforeTraps = 2000;
// A first proof can be twice as long as it need be. A try for a shorter one gets this many nodes
// times the square of its length.
constexpr int kShorteningNodes = 600;
constexpr int kMostShorteningNodes = 400'000;

bool is_decided(const Choice& choice) { return is_win(choice.value) || is_loss(choice.value); }

// Each pass is an alpha-beta search one ply deeper, and then a share of its nodes for the prover.
// Once a win or a loss is proved, one more pass shortens it.
class RowSearcher final : public Searcher {
 public:
  RowSearcher(Networks networks, size_t table_bytes)
      : networks_(std::move(networks)),
        evaluator_(board_, networks_.of(board_.variant())),
        alpha_beta_(board_, evaluator_, table_bytes / 2),
        prover_(board_, evaluator_, table_bytes / 2) {}

  std::vector<Point> begin(const Game& game, const Limits& limits) override {
    evaluator_.use(networks_.of(game.variant()));
    board_.set(game.variant(), game.position(), game.moves());
    alpha_beta_.begin();
    prover_.begin();
    exact_ = limits.exact;
    const bool has_long_lines = game.variant().length > kLongestLearned;
    traps_due_ = !exact_ && limits.lines == 1 && limits.moves.empty() && !has_long_lines &&
                 (is_drawish(game.variant()) || board_.empty_count() <= kEmptiesToSolve);
    dead_ = game.is_dead();
    if (board_.empty_count() == game.variant().size()) return first_moves(game.variant());
    MoveBonuses prospects{};
    if (has_long_lines) {
      prospects = weigh_prospects(board_, kLargestLure);
      alpha_beta_.set_lures(prospects);
    }
    MoveQueue queue;
    evaluator_.rank(allowed_moves(board_, board_.empties()), prospects, queue);
    std::vector<Point> moves(queue.size());
    std::ranges::generate(moves, [&] { return point(queue.next().square); });
    return moves;
  }

  std::optional<Line> search(const Pass& pass, Budget& budget) override {
    const int depth = pass.step + 1;
    if (dead_) return Line{{Score::Kind::kExact, 0}, {pass.moves.front()}, depth, true};
    SquareSet moves;
    for (const Point move : pass.moves) moves.insert(square(move));
    // The searches proper never play a five.
    for (const Square move : board_.at_least(board_.turn(), Threat::kFive)) {
      if (moves.contains(move)) return line_of({move, kWon - 1}, depth);
    }

    if (pass.previous != nullptr && pass.previous->score.is_win_or_loss()) {
      return pass.previous->settled ? *pass.previous
                                    : shorten(moves, *pass.previous, depth, budget);
    }
    if (traps_due_ && (budget.nodes() >= kNodesBeforeTraps || depth == kDepthToSolve)) {
      traps_due_ = false;
      alpha_beta_.set_lures(weigh_traps(board_, evaluator_, alpha_beta_, moves, budget));
    }
    const uint64_t first_node = budget.nodes();
    Choice choice = alpha_beta_.choose(moves, depth, previous_choice(pass, moves), budget);
    if (choice.move == kNoSquare) return std::nullopt;
    if (is_decided(choice) || pass.step == 0) return line_of(choice, depth);

    uint64_t nodes = budget.nodes() - first_node;
    const bool solving = exact_ ? prover_.can_solve()
                                : board_.empty_count() <= kEmptiesToSolve && depth >= kDepthToSolve;
    // Near the end of a game the passes stop growing, and the prover's share must not.
    if (solving) nodes = std::max(nodes, uint64_t{1} << std::min(depth, 50));
    if (exact_) nodes *= kExactTimes;
    if (std::cmp_greater_equal(nodes, kLeastNodesToProve)) {
      choice = hunt(moves, choice, depth, nodes, budget);
    }
    if (solving && !is_decided(choice) && solve(moves, choice, depth, nodes, budget)) {
      return Line{{Score::Kind::kExact, 0}, {point(choice.move)}, depth, true};
    }
    return line_of(choice, depth);
  }

  void clear() override {
    alpha_beta_.clear();
    prover_.clear();
  }

 private:
  Square square(Point point) const { return square_of(point, board_.variant().width); }
  Point point(Square square) const { return point_of(square, board_.variant().width); }

  // One of each set of points that the board's symmetries exchange, from the centre outward.
  static std::vector<Point> first_moves(const Variant& variant) {
    std::vector<Point> moves;
    for (int row = variant.height / 2; row < variant.height; ++row) {
      for (int col = (variant.width - 1) / 2; col >= 0; --col) {
        if (variant.width == variant.height && variant.height - 1 - row > col) continue;
        moves.push_back(variant.point_at(row, col));
      }
    }
    return moves;
  }

  Choice previous_choice(const Pass& pass, const SquareSet& moves) const {
    if (pass.previous == nullptr) return {square(pass.moves.front())};
    const Square move = square(pass.previous->moves.front());
    return {moves.contains(move) ? move : square(pass.moves.front()),
            static_cast<int>(pass.previous->score.value)};
  }

  static SquareSet only(Square move) {
    SquareSet moves;
    moves.flip(move);
    return moves;
  }

  // The best move once the prover has shown that `lost` loses.
  Choice reconsider(const SquareSet& moves, Choice lost, int plies, int depth, Budget& budget) {
    alpha_beta_.remember_loss(lost.move, plies);
    const Choice other = alpha_beta_.choose(moves, depth, lost, budget);
    return other.move != kNoSquare ? other : alpha_beta_.choose(moves, 1, lost, budget);
  }

  // Looks for a forced win, and then for one that the chosen move would allow.
  Choice hunt(const SquareSet& moves, Choice choice, int depth, uint64_t nodes, Budget& budget) {
    const auto run = [&](Side attacker, const SquareSet& counted, int divisor) {
      const int lead = attacker == board_.turn() ? choice.value : -choice.value;
      const int percent = std::clamp(
          lead / kValuePerPercent, exact_ ? kMostHuntPercent : kLeastHuntPercent, kMostHuntPercent);
      const uint64_t share = nodes * percent / 100 / divisor;
      return prover_.hunt({attacker, counted, share}, static_cast<float>(share) * kCostPerNode,
                          budget);
    };
    const Proof win = run(board_.turn(), moves, 1);
    if (win.is_proved()) return {win.move, kWon - win.plies};

    const Side them = opponent(board_.turn());
    if (choice.value < -kHopelessValue) {
      const Proof loss = run(them, moves, 1);
      if (loss.is_proved()) return {loss.move, loss.plies - kWon};
    }
    const Proof loss = run(them, only(choice.move), kCheckDivisor);
    return loss.is_proved() ? reconsider(moves, choice, loss.plies, depth, budget) : choice;
  }

  // The win or loss of `line` in as few plies as can be proved.
  Line shorten(const SquareSet& moves, Line line, int depth, Budget& budget) {
    const bool won = line.score.kind == Score::Kind::kWin;
    const Side winner = won ? board_.turn() : opponent(board_.turn());
    while (line.score.value > kUnansweredPlies) {
      const int plies = static_cast<int>(line.score.value) - 2;
      const uint64_t nodes = std::min(plies * plies * kShorteningNodes, kMostShorteningNodes);
      const Proof proof = prover_.hunt({winner, moves, nodes, plies},
                                       static_cast<float>(nodes) * kCostPerNode, budget);
      if (!proof.is_proved()) break;
      line = line_of({proof.move, won ? kWon - proof.plies : proof.plies - kWon}, depth);
    }
    line.settled = true;
    return line;
  }

  // Returns whether `choice` is now a proved draw. A win or a loss shows in its value.
  bool solve(const SquareSet& moves, Choice& choice, int depth, uint64_t nodes, Budget& budget) {
    const Side them = opponent(board_.turn());
    Proof loss = prover_.solve({them, only(choice.move), nodes}, budget);
    if (loss.is_proved()) {
      choice = reconsider(moves, choice, loss.plies, depth, budget);
      if (is_decided(choice)) return false;
      loss = prover_.solve({them, moves, nodes}, budget);
      if (loss.is_proved()) choice = {loss.move, loss.plies - kWon};
      if (loss.is_refuted()) choice.move = loss.move;
    }
    if (!loss.is_refuted()) return false;
    const Proof win = prover_.solve({board_.turn(), moves, nodes}, budget);
    if (win.is_proved()) choice = {win.move, kWon - win.plies};
    return win.is_refuted();
  }

  Line line_of(const Choice& choice, int depth) {
    if (!is_decided(choice)) {
      return {{Score::Kind::kEstimate, static_cast<double>(choice.value)},
              follow(choice.move, depth, std::nullopt),
              depth,
              depth >= kMaxDepth};
    }
    const bool won = is_win(choice.value);
    const int plies = std::min(kWon - std::abs(choice.value), board_.empty_count());
    return {{won ? Score::Kind::kWin : Score::Kind::kLoss, static_cast<double>(plies)},
            follow(choice.move, plies, won ? board_.turn() : opponent(board_.turn())),
            depth,
            plies <= kUnansweredPlies};
  }

  // The expected line, as far as the threats and the tables tell it.
  std::vector<Point> follow(Square move, int length, std::optional<Side> winner) {
    std::vector<Point> line;
    do {
      line.push_back(point(move));
      if (board_.threat(board_.turn(), move) == Threat::kFive) break;
      if (std::cmp_greater_equal(line.size(), std::min(length, kMaxPly))) break;
      board_.play(move);
      move = next_move(winner);
    } while (board_.empties().contains(move) && board_.is_allowed(move));
    while (board_.ply() > 0) board_.undo();
    return line;
  }

  Square next_move(std::optional<Side> winner) {
    const Verdict verdict = read_threats(board_);
    if (verdict.kind != Verdict::Kind::kOpen) return verdict.move;
    if (!winner) return alpha_beta_.remembered_move();
    if (const Square move = prover_.remembered_move(*winner); move != kNoSquare) return move;
    if (board_.turn() == *winner) {
      if (const Square move = win_by_fours(board_).move; move != kNoSquare) return move;
    }
    const Square move = alpha_beta_.remembered_move();
    if (move != kNoSquare || board_.turn() == *winner) return move;
    // The loser has no defence, and may as well block one of the threats.
    const SquareSet threats = board_.at_least(*winner, Threat::kOpenFour);
    return threats.empty() ? kNoSquare : *threats.begin();
  }

  Networks networks_;
  Board board_;
  Evaluator evaluator_;
  AlphaBeta alpha_beta_;
  Prover prover_;
  bool exact_ = false;
  bool traps_due_ = false;
  bool dead_ = false;
};

}  // namespace

Result<std::unique_ptr<Searcher>> make_searcher(std::span<const uint8_t> weights_file,
                                                size_t table_bytes) {
  auto networks = Networks::load(weights_file);
  if (!networks) return failure(networks.error());
  return std::make_unique<RowSearcher>(std::move(*networks), table_bytes);
}

}  // namespace flipfive::row
