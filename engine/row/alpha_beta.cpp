#include "row/alpha_beta.h"

#include <algorithm>

#include "row/tactics.h"

namespace flipfive::row {

namespace {

// Depth is counted in these parts of a ply.
constexpr int kPly = 16;
constexpr int kTableDepthUnit = 4;
constexpr int kAges = 64;
// The most that a search of one ply, which cannot be stopped, spends on moves after the first.
constexpr uint64_t kGlanceNodes = 1500;

// The rest were fitted together by SPSA, in games of 6,000 to 10,000 nodes a move.
constexpr int kAspiration = 14;

// The depth that a move uses.
constexpr int kFourCost = 10;
constexpr int kDefenceCost = 7;
constexpr int kThreeCost = 9;
constexpr int kUnguidedCost = 10;  // for a deep node with no move from the table

// How far outside the window an estimate must lie to end a node.
constexpr int kFutilityBase = -45;
constexpr int kThreatenedFutilityBase = 150;
constexpr int kFutilityPerPly = 75;
constexpr int kRazorBase = 140;
constexpr int kRazorPerPly = 130;

// The depth that a later move loses, in eighths.
constexpr int kReductionBase = -56;
constexpr int kReductionPerBit = 76;
constexpr int kReductionPerBitDeeper = 10;
constexpr int kReductionByRank = 25;
constexpr int kPrincipalRelief = 32;
constexpr int kRootRelief = 240;
constexpr int kFarMoveSurprise = 8 * kBit;

// The least depth that a move must be left with.
constexpr int kLeastDepth = -10;
constexpr int kLeastDepthWhenLosing = -57;
constexpr int kFullDeficit = 600;
constexpr int kFullDeficitCost = 64;

// What the search's own findings add to a move's logit.
constexpr int kHistoryLimit = 270;
constexpr int kHistoryPenalty = 45;
constexpr int kHistoryRate = 32;
constexpr int kAnswerBonus = 60;
constexpr int kKillerBonus = 22;

int to_table(int value, int ply) {
  if (is_win(value)) return value + ply;
  return is_loss(value) ? value - ply : value;
}
int from_table(int value, int ply) { return to_table(value, -ply); }

// Moves an estimate, and leaves a proof as it is.
int shifted(int value, int shift) {
  if (is_win(value) || is_loss(value)) return value;
  return std::clamp(value + shift, -kMaxEstimate, kMaxEstimate);
}

int log2_of(int number) { return std::bit_width(static_cast<unsigned>(number)) - 1; }

}  // namespace

AlphaBeta::AlphaBeta(Board& board, Evaluator& evaluator, size_t table_bytes)
    : board_(board), evaluator_(evaluator), table_(table_bytes), plies_(kDeepestPly + 1) {}

void AlphaBeta::clear() {
  table_.clear();
  age_ = 0;
}

void AlphaBeta::begin() {
  age_ = (age_ + 1) % kAges;
  lures_ = {};
  history_ = {};
  answers_ = {};
  for (Ply& ply : plies_) ply.killer = kNoSquare;
}

AlphaBeta::Choice AlphaBeta::choose(const SquareSet& moves, int depth, Choice expected,
                                    Budget& budget) {
  budget_ = &budget;
  stoppable_ = depth > 1;
  last_node_ = stoppable_ ? UINT64_MAX : budget.nodes() + kGlanceNodes;
  expected.value = shifted(expected.value, lures_[expected.move]);
  const bool guessable = depth > 3 && std::abs(expected.value) <= kMaxEstimate;
  int margin = kAspiration + std::abs(expected.value) / 8;
  int alpha = guessable ? expected.value - margin : -kWon;
  int beta = guessable ? expected.value + margin : kWon;
  Verdict verdict = read_threats(board_);
  if (verdict.kind == Verdict::Kind::kOpen) verdict = win_by_fours(board_);
  Choice trusted;
  for (Square first = moves.contains(verdict.move) ? verdict.move : expected.move;; margin *= 2) {
    Node root{alpha, beta, stoppable_ ? depth * kPly : 1, true, first, evaluator_.value()};
    budget.count();
    search_moves(root, &moves);
    const int value = root.best.value;
    const bool stopped = stoppable_ && budget.exhausted();
    // The moves that were searched all lose, which says nothing of the others.
    if (stopped && root.searched > 0 && is_loss(value)) return choose(moves, 1, expected, budget);
    if (value > alpha) trusted = {root.best.move, shifted(value, -lures_[root.best.move])};
    if (stopped || (value > alpha && value < beta)) return trusted;
    if (value >= beta) {
      first = root.best.move;
      beta = is_win(value + margin) ? kWon : value + margin;
    } else {
      alpha = is_loss(value - margin) ? -kWon : value - margin;
    }
  }
}

int AlphaBeta::value_after(Square move, int depth, Budget& budget) {
  budget_ = &budget;
  stoppable_ = true;
  last_node_ = UINT64_MAX;
  board_.play(move);
  const int value = -search(-kWon, kWon, depth * kPly);
  board_.undo();
  return value;
}

void AlphaBeta::remember_loss(Square move, int plies) {
  board_.play(move);
  store({.depth = kMaxPly * kPly, .estimate = kMaxEstimate, .best = {kNoSquare, kWon - plies}},
        Bound::kLower);
  board_.undo();
}

Square AlphaBeta::remembered_move() {
  const Entry* entry = find();
  return entry != nullptr ? entry->move : kNoSquare;
}

AlphaBeta::Entry* AlphaBeta::find() {
  for (Entry& entry : table_[board_.hash()]) {
    if (entry.hash == board_.hash()) return &entry;
  }
  return nullptr;
}

void AlphaBeta::store(const Node& node, Bound bound) {
  Bucket& bucket = table_[board_.hash()];
  const auto worth = [&](const Entry& entry) {
    if (entry.hash == board_.hash()) return -1;
    return entry.age == age_ ? entry.depth + 1 : 0;
  };
  Entry& entry = bucket[worth(bucket[1]) < worth(bucket[0]) ? 1 : 0];
  entry =
      Entry{board_.hash(),
            static_cast<int16_t>(to_table(node.best.value, board_.ply())),
            static_cast<int16_t>(node.estimate),
            static_cast<uint16_t>(
                bound == Bound::kUpper && !is_loss(node.best.value) ? node.first : node.best.move),
            static_cast<uint8_t>(
                std::clamp((node.depth + kTableDepthUnit - 1) / kTableDepthUnit, 0, UINT8_MAX)),
            bound,
            age_};
}

// Tries to give a node its value without a search of its moves: by the table, by a win by fours or
// by the estimate.
bool AlphaBeta::settle(Node& node) {
  const int ply = board_.ply();
  const auto answer = [&](int value) {
    node.best.value = value;
    return true;
  };
  int guess = 0;
  if (const Entry* entry = find()) {
    const int value = from_table(entry->value, ply);
    const bool at_least = entry->bound >= Bound::kLower;
    const bool at_most = entry->bound == Bound::kUpper || entry->bound == Bound::kExact;
    if ((at_least && is_win(value)) || (at_most && is_loss(value))) return answer(value);
    if (!node.principal && entry->depth * kTableDepthUnit >= node.depth &&
        (value >= node.beta ? at_least : at_most)) {
      return answer(value);
    }
    node.first = entry->move;
    node.estimate = entry->estimate;
    const bool better_guess =
        std::abs(value) <= kMaxEstimate && (value > node.estimate ? at_least : at_most);
    guess = better_guess ? value : node.estimate;
  } else {
    const Verdict fours = win_by_fours(board_);
    budget_->count(fours.nodes);
    if (fours.kind == Verdict::Kind::kWin) {
      node.best = {fours.move, kWon - ply - fours.plies};
      node.estimate = kMaxEstimate;
      store(node, Bound::kLower);
      return true;
    }
    guess = node.best.value = node.estimate = evaluator_.value();
    store({.depth = 0, .estimate = guess, .best = node.best}, Bound::kNone);
  }
  if (node.depth <= 0 || ply >= kDeepestPly) return answer(guess);
  if (!node.principal && !is_loss(node.beta)) {
    const int margin = (is_threatened(board_) ? kThreatenedFutilityBase : kFutilityBase) +
                       kFutilityPerPly * node.depth / kPly;
    if (guess - margin >= node.beta) return answer(guess);
    if (guess + kRazorBase + kRazorPerPly * node.depth / kPly <= node.alpha &&
        !is_win(node.alpha)) {
      return answer(guess);
    }
  }
  if (node.first == kNoSquare && node.depth > 4 * kPly) node.depth -= kUnguidedCost;
  node.best.value = -kWon;
  return false;
}

int AlphaBeta::search(int alpha, int beta, int depth) {
  budget_->count();
  if (stoppable_ && budget_->poll()) return 0;
  const int ply = board_.ply();
  if (board_.empty_count() == 0) return 0;
  const Verdict verdict = read_threats(board_);
  if (verdict.kind == Verdict::Kind::kWin) return kWon - ply - verdict.plies;
  if (verdict.kind == Verdict::Kind::kLoss) return ply + verdict.plies - kWon;
  if (verdict.kind == Verdict::Kind::kForced) {
    if (ply >= kDeepestPly) return 0;
    board_.play(verdict.move);
    const int value = -search(-beta, -alpha, depth);
    board_.undo();
    return value;
  }
  // With no open four to play, no win takes under five plies.
  if (const int quickest = kWon - ply - 5; alpha >= quickest) return quickest;

  Node node{alpha, beta, depth, beta - alpha > 1};
  if (settle(node)) return node.best.value;
  search_moves(node, nullptr);
  if (stoppable_ && budget_->exhausted()) return 0;

  const int value = node.best.value;
  store(node, value >= beta ? Bound::kLower : value > alpha ? Bound::kExact : Bound::kUpper);
  return value;
}

void AlphaBeta::search_moves(Node& node, const SquareSet* only) {
  const bool threatened = is_threatened(board_);
  if (node.first != kNoSquare && try_move(node, node.first, depth_after(node, node.first), 0)) {
    return;
  }
  SquareSet moves = likely_moves(board_);
  if (only != nullptr) moves &= *only;
  if (search_queue(node, moves, 0)) return;
  if (!is_loss(node.best.value)) return;

  // Every likely move loses. That is a proof only with all the others.
  if (threatened && only == nullptr) {
    node.best.value = std::max(node.best.value, board_.ply() + kUnansweredPlies - kWon);
    return;
  }
  SquareSet rest = only != nullptr ? *only : allowed_moves(board_, board_.empties());
  rest -= moves;
  search_queue(node, rest, node.searched > 0 ? kFarMoveSurprise : 0);
  if (node.searched == 0) node.best.value = 0;  // Renju's Black must pass
}

// Threats and their answers leave few choices, so they use up less depth than quiet moves.
int AlphaBeta::depth_after(const Node& node, Square move) const {
  const Threat threat = board_.threat(board_.turn(), move);
  if (threat >= Threat::kFour) return node.depth - kFourCost;
  if (is_threatened(board_)) return node.depth - kDefenceCost;
  return node.depth - (threat >= Threat::kOpenThree ? kThreeCost : kPly);
}

// Returns whether the node is finished: by a cutoff, by pruning or by the end of the budget.
bool AlphaBeta::search_queue(Node& node, const SquareSet& moves, int handicap) {
  if (moves.empty()) return false;
  Ply& ply = plies_[board_.ply()];
  MoveBonuses& history = history_[static_cast<int>(board_.turn())];
  const Square killer = ply.killer;
  const Square answer = answers_[static_cast<int>(board_.turn())][board_.last_move()];
  history[answer] += kAnswerBonus;
  history[killer] += kKillerBonus;
  evaluator_.rank(moves, history, ply.queue);
  history[killer] -= kKillerBonus;
  history[answer] -= kAnswerBonus;

  RankedMove move = ply.queue.next();
  const int least_surprise = move.surprise;
  for (; move.square != kNoSquare; move = ply.queue.next()) {
    if (move.square == node.first) continue;
    const int depth = depth_after(node, move.square);
    int reduction = 0;
    if (node.searched > 0) {
      reduction = reduction_for(node, move.surprise + handicap - least_surprise);
      if (depth - reduction < least_depth(node) || budget_->nodes() > last_node_) {
        if (is_loss(node.best.value)) {
          node.best.value = std::clamp(node.alpha, -kMaxEstimate, node.estimate);
        }
        return true;
      }
    }
    if (try_move(node, move.square, depth, std::max(reduction, 0))) return true;
  }
  return false;
}

// `gap` is how much more surprising the move is than the likeliest.
int AlphaBeta::reduction_for(const Node& node, int gap) const {
  const int depth_class = log2_of(1 + node.depth / kPly);
  int eighths = kReductionBase +
                gap * (kReductionPerBit + kReductionPerBitDeeper * depth_class) / kBit +
                kReductionByRank * depth_class * log2_of(node.searched + 1);
  if (node.principal) eighths -= board_.ply() == 0 ? kRootRelief : kPrincipalRelief;
  return eighths / 8;
}

int AlphaBeta::least_depth(const Node& node) const {
  if (is_loss(node.best.value)) {
    const bool must_prove = node.principal || is_threatened(board_) || is_loss(node.alpha);
    return must_prove ? INT32_MIN : kLeastDepthWhenLosing;
  }
  // A side that is far behind needs more than an ordinary move can give.
  const int deficit = std::clamp(node.alpha - node.estimate, 0, kFullDeficit);
  return kLeastDepth + deficit * kFullDeficitCost / kFullDeficit;
}

// Returns whether the node is finished.
bool AlphaBeta::try_move(Node& node, Square move, int depth, int reduction) {
  const int lure = board_.ply() == 0 ? lures_[move] : 0;
  const int alpha = shifted(node.alpha, -lure);
  const int beta = shifted(node.beta, -lure);
  board_.play(move);
  int value = alpha + 1;
  if (node.searched > 0 || !node.principal) {
    value = -search(-alpha - 1, -alpha, depth - reduction);
    if (value > alpha && reduction > 0 && depth > 0 && !is_win(value)) {
      value = -search(-alpha - 1, -alpha, depth);
    }
  }
  if (node.principal && value > alpha && (node.searched == 0 || value < beta)) {
    value = -search(-beta, -alpha, depth);
  }
  value = shifted(value, lure);
  board_.undo();
  if (stoppable_ && budget_->exhausted()) return true;

  ++node.searched;
  if (value > node.best.value) node.best = {move, value};
  node.alpha = std::max(node.alpha, value);
  const bool cutoff = value >= node.beta;
  if (cutoff || node.searched <= 3) learn(node, move, cutoff);
  return cutoff;
}

void AlphaBeta::learn(const Node& node, Square move, bool good) {
  if (good) {
    plies_[board_.ply()].killer = move;
    answers_[static_cast<int>(board_.turn())][board_.last_move()] = move;
  }
  if (good && node.searched == 1) return;
  int16_t& history = history_[static_cast<int>(board_.turn())][move];
  const int weight = std::min(1 + node.depth / kPly, 8);
  history += ((good ? kHistoryLimit : -kHistoryPenalty) - history) * weight / kHistoryRate;
}

}  // namespace flipfive::row
