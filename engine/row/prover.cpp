#include "row/prover.h"

#include <algorithm>
#include <bit>
#include <span>

#include "core/random.h"
#include "row/tactics.h"

namespace flipfive::row {

namespace {

// The cost of what cannot be proved or refuted here, though it may be true.
constexpr float kOutOfReach = 1e30F;
constexpr Proof kNoAnswer{kOutOfReach};

// The guessed cost of an even position, and how it falls as the attacker's value rises.
constexpr int kEvenCost = 100;
constexpr int kValuePerDoubling = 150;
// A defender who is under no threat has many more moves to refute.
constexpr int kQuietBase = 24;
constexpr int kQuietTimes = 8;
// How much of an attack's surprise counts in its cost, before and after it has been tried.
constexpr int kUntriedPercent = 70;
constexpr int kTriedPercent = 25;
// An attack is followed until it is this much dearer than the next, so that switches are few.
constexpr int kOvershootPercent = 150;
constexpr int kOpenDefences = 4;
constexpr int kUntriedDefenceCost = 3;
// Limits are raised a little, so that rounding cannot bring a search back with nothing done.
constexpr float kNudge = 1.001F;

Proof won(Square move, int plies) {
  return {0, static_cast<uint16_t>(move), static_cast<uint16_t>(plies)};
}
Proof unproved(Square move, float cost) { return {cost, static_cast<uint16_t>(move)}; }
bool is_decided(const Proof& proof) { return proof.is_proved() || proof.is_refuted(); }

}  // namespace

Prover::Prover(Board& board, Evaluator& evaluator, size_t table_bytes)
    : board_(board), evaluator_(evaluator), table_(table_bytes), plies_(kDeepestPly + 1) {
  for (Ply& ply : plies_) ply.branches.reserve(kMaxSide * kMaxSide);
}

void Prover::clear() {
  if (used_) table_.clear();
  used_ = false;
  age_ = 0;
}

void Prover::begin() { ++age_; }

void Prover::start(const Task& task, Budget& budget) {
  used_ = true;
  attacker_ = task.attacker;
  most_plies_ = task.most_plies;
  budget_ = &budget;
  last_node_ = budget.nodes() + task.nodes;
}

bool Prover::must_pause() { return budget_->nodes() >= last_node_ || budget_->poll(); }

Square Prover::remembered_move(Side attacker) {
  attacker_ = attacker;
  const Proof* proof = find_key(key(board_.hash()));
  return proof != nullptr && proof->is_proved() ? proof->move : kNoSquare;
}

// A cost holds only for the move number by which the win must come, so each has its own entries.
uint64_t Prover::key_within_limit(uint64_t hash) const {
  if (!most_plies_) return key(hash);
  const int empties_at_limit = board_.empty_count() - plies_left();
  return key(hash) ^ Random(empties_at_limit).next();
}

const Proof* Prover::find_key(uint64_t key) {
  for (const Entry& entry : table_[key].entries) {
    if (entry.key == key) return &entry.proof;
  }
  return nullptr;
}

const Proof* Prover::find(uint64_t hash, int most_plies) {
  const Proof* known = find_key(key(hash));
  if (!most_plies_) return known;
  const bool serves = known != nullptr && is_decided(*known) && known->plies <= most_plies;
  return serves ? known : find_key(key_within_limit(hash));
}

void Prover::store(const Proof& proof, uint64_t nodes) {
  const uint64_t own = proof.is_proved() ? key(board_.hash()) : key_within_limit(board_.hash());
  Bucket& bucket = table_[own];
  const auto worth = [&](int slot) {
    if (bucket.entries[slot].key == own) return -1;
    return bucket.ages[slot] == age_ ? bucket.work[slot] : bucket.work[slot] / 2;
  };
  const int slot = std::ranges::min({0, 1, 2}, {}, worth);
  const int earlier_work = worth(slot) < 0 ? bucket.work[slot] : 0;
  bucket.work[slot] = std::max<int>(earlier_work, std::bit_width(nodes + 1));
  bucket.ages[slot] = age_;
  bucket.entries[slot] = {own, proof};
}

std::optional<Proof> Prover::read_tactics(bool seek_fours) {
  if (board_.empty_count() == 0) return Proof{Proof::kRefuted};
  Verdict verdict = read_threats(board_);
  if (seek_fours && verdict.kind == Verdict::Kind::kOpen) {
    const Verdict fours = win_by_fours(board_);
    budget_->count(fours.nodes);
    // Fours that take too long leave a quicker win to be sought.
    if (board_.turn() != attacker_ || fours.plies <= plies_left()) verdict = fours;
  }
  if (verdict.kind == Verdict::Kind::kWin || verdict.kind == Verdict::Kind::kLoss) {
    const bool proved = (verdict.kind == Verdict::Kind::kWin) == (board_.turn() == attacker_);
    if (!proved) return unproved(verdict.move, Proof::kRefuted);
    return verdict.plies <= plies_left() ? won(verdict.move, verdict.plies) : kNoAnswer;
  }
  const bool too_late = verdict.kind == Verdict::Kind::kOpen && plies_left() < kUnansweredPlies;
  if (too_late || plies_left() <= 0 || board_.ply() >= kDeepestPly) return kNoAnswer;
  return std::nullopt;
}

// With `all`, any move that is left out loses within kUnansweredPlies.
SquareSet Prover::moves_to_try(bool all) {
  const Side them = opponent(board_.turn());
  if (board_.has_at_least(them, Threat::kFive)) return board_.at_least(them, Threat::kFive);
  return all && !is_threatened(board_) ? allowed_moves(board_, board_.empties())
                                       : likely_moves(board_);
}

// Turns the answer of the moves that were tried into that of the position.
Proof Prover::conclude(Proof proof) const {
  // With no move and no threat, Renju's Black must pass, which this search cannot follow.
  if (proof.move == kNoSquare && !is_threatened(board_)) return kNoAnswer;
  if (proof.is_proved() && board_.turn() != attacker_) {
    proof.plies = std::max<int>(proof.plies, kUnansweredPlies);
  }
  return proof;
}

float Prover::guess_cost() {
  const bool attacking = board_.turn() == attacker_;
  const int value = attacking ? evaluator_.value() : -evaluator_.value();
  const float cost = 1 + kEvenCost * power_of_two(-value * kBit / kValuePerDoubling);
  return attacking || is_threatened(board_) ? cost : (cost + kQuietBase) * kQuietTimes;
}

Proof Prover::hunt(const Task& task, float most_cost, Budget& budget) {
  start(task, budget);
  if (board_.turn() != attacker_) return defend(task.moves, most_cost);
  SquareSet moves = moves_to_try(true);
  return attack(moves &= task.moves, kNoSquare, most_cost);
}

Proof Prover::hunt_after(Square move, float limit) {
  board_.play(move);
  const Proof proof = hunt_node(limit);
  board_.undo();
  return proof;
}

// Searches until the position is decided or its cost reaches `limit`.
Proof Prover::hunt_node(float limit) {
  const uint64_t first_node = budget_->nodes();
  budget_->count();
  const Proof* known = find_here();
  if (known != nullptr && (known->is_proved() || known->cost >= limit)) return *known;

  const bool forced = board_.has_at_least(opponent(board_.turn()), Threat::kFive);
  std::optional<Proof> proof = read_tactics(known == nullptr);
  if (!proof && forced) {
    const Square block = read_threats(board_).move;
    proof = hunt_after(block, limit);
    proof->move = block;
    ++proof->plies;
  }
  if (!proof && known == nullptr) {
    if (const float cost = guess_cost(); cost >= limit) proof = Proof{cost};
  }
  if (!proof) {
    const bool attacking = board_.turn() == attacker_;
    const SquareSet moves = moves_to_try(!attacking);
    proof = conclude(attacking ? attack(moves, known != nullptr ? known->move : kNoSquare, limit)
                               : defend(moves, limit));
  }
  store(*proof, budget_->nodes() - first_node);
  return *proof;
}

// The cost is that of the cheapest move. Moves join the search as their guessed cost is reached.
Proof Prover::attack(const SquareSet& moves, Square first, float limit) {
  auto& [queue, branches, survey] = plies_[board_.ply()];
  evaluator_.rank(moves, no_bonuses_, queue);
  branches.clear();
  const float guess = guess_cost();
  RankedMove next = queue.next();
  const int least_surprise = next.surprise;
  const auto growth = [&](int percent) {
    return power_of_two((next.surprise - least_surprise) * percent / 100);
  };
  for (;;) {
    Branch* best = nullptr;
    float cheapest = kOutOfReach;
    float second = kOutOfReach;
    for (Branch& branch : branches) {
      if (branch.proof.is_proved()) return won(branch.move, branch.proof.plies + 1);
      const float cost = branch.proof.cost * branch.weight + 1;
      second = std::min(second, std::max(cost, cheapest));
      if (cost < cheapest) best = &branch;
      cheapest = std::min(cost, cheapest);
    }
    const float untried = next.square == kNoSquare ? kOutOfReach : guess * growth(kUntriedPercent);
    // The best move of the last visit may have become far cheaper than its guess.
    const bool paused = must_pause();
    if (!paused && next.square != kNoSquare &&
        (first != kNoSquare || untried < std::min(cheapest, limit))) {
      const Proof* known = find_after(next.square);
      branches.push_back({next.square, growth(kTriedPercent),
                          known != nullptr ? *known : hunt_after(next.square, 0)});
      if (next.square == first) first = kNoSquare;
      next = queue.next();
      continue;
    }
    if (cheapest >= limit || paused) {
      return unproved(best != nullptr ? best->move : next.square, std::min(cheapest, untried));
    }
    const float until = std::min(limit, std::min(second, untried) * kOvershootPercent / 100);
    best->proof = hunt_after(best->move, (until - 1) / best->weight * kNudge);
  }
}

// The cost is the sum over all moves. The dearest is searched first, since it may be no win at all.
Proof Prover::defend(const SquareSet& moves, float limit) {
  auto& [queue, open, survey] = plies_[board_.ply()];
  evaluator_.rank(moves, no_bonuses_, queue);
  open.clear();
  Proof longest;
  const auto file = [&](Square move, const Proof& proof) {
    if (!proof.is_proved()) {
      open.push_back({move, 1, proof});
    } else if (proof.plies >= longest.plies) {
      longest = won(move, proof.plies + 1);
    }
  };
  for (int untried = queue.size(); untried > 0 || !open.empty();) {
    auto total = static_cast<float>(untried * kUntriedDefenceCost);
    for (const Branch& branch : open) total += branch.proof.cost;
    const auto dearest =
        std::ranges::max_element(open, {}, [](const Branch& branch) { return branch.proof.cost; });
    const bool paused = must_pause();
    if (open.empty() && paused) return unproved(queue.next().square, total);
    if (!open.empty() && (total >= limit || paused)) {
      return unproved(dearest->move,
                      dearest->proof.is_refuted() ? total : std::min(total, kOutOfReach));
    }
    if (untried > 0 && std::ssize(open) < kOpenDefences) {
      const Square move = queue.next().square;
      --untried;
      const Proof* known = find_after(move);
      file(move, known != nullptr ? *known : hunt_after(move, 0));
    } else {
      const Branch branch = *dearest;
      open.erase(dearest);
      file(branch.move, hunt_after(branch.move, (limit - total + branch.proof.cost) * kNudge));
    }
  }
  return longest;
}

Proof Prover::solve(const Task& task, Budget& budget) {
  start(task, budget);
  windows_.set(board_);
  OpenWindows::Survey& survey = plies_[0].survey;
  windows_.survey(board_, attacker_, survey);
  if (survey.blocked && board_.turn() == attacker_) return {Proof::kRefuted};
  // A move that another outdoes still counts here, since that other may not be on offer.
  SquareSet rest = task.moves;
  for (const uint64_t move : std::span(survey.moves).first(survey.move_count)) {
    if (rest.contains(OpenWindows::square_in(move))) rest.flip(OpenWindows::square_in(move));
  }
  for (const Square square : rest) survey.moves[survey.move_count++] = square;
  return solve_moves(task.moves, survey);
}

Proof Prover::solve_node() {
  const uint64_t first_node = budget_->nodes();
  budget_->count();
  if (const Proof* known = find_here(); known != nullptr && is_decided(*known)) {
    return *known;
  }
  if (const auto proof = read_tactics(true)) return *proof;
  OpenWindows::Survey& survey = plies_[board_.ply()].survey;
  windows_.survey(board_, attacker_, survey);
  if (survey.blocked) return {Proof::kRefuted};
  const Proof proof = conclude(solve_moves(moves_to_try(true), survey));
  if (is_decided(proof)) store(proof, budget_->nodes() - first_node);
  return proof;
}

Proof Prover::solve_moves(const SquareSet& moves, OpenWindows::Survey& survey) {
  const bool attacking = board_.turn() == attacker_;
  const auto suffices = [&](const Proof& proof) {
    return attacking ? proof.is_proved() : proof.is_refuted();
  };
  const auto through = [](Square move, const Proof& proof) {
    return proof.is_proved() ? won(move, proof.plies + 1) : unproved(move, proof.cost);
  };
  const auto ranked = std::span(survey.moves).first(survey.move_count);
  std::ranges::sort(ranked, std::greater());
  for (const uint64_t key : ranked) {
    const Square move = OpenWindows::square_in(key);
    const Proof* known = moves.contains(move) ? find_after(move) : nullptr;
    if (known != nullptr && suffices(*known)) return through(move, *known);
  }
  Proof result{attacking ? Proof::kRefuted : 0};
  bool complete = true;
  for (const uint64_t key : ranked) {
    const Square move = OpenWindows::square_in(key);
    if (!moves.contains(move)) continue;
    if (must_pause()) return kNoAnswer;
    board_.play(move);
    const Proof proof = through(move, solve_node());
    board_.undo();
    if (suffices(proof)) return proof;
    complete &= is_decided(proof);
    if (proof.plies >= result.plies) result = proof;
  }
  return complete ? result : kNoAnswer;
}

}  // namespace flipfive::row
