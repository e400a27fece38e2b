// Proves or refutes that one side, the attacker, can force a win. Two searches share one table: a
// best-first hunt for a win, and a full search that can also show there is none.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "row/board.h"
#include "row/evaluator.h"
#include "row/open_windows.h"
#include "search/budget.h"
#include "search/table.h"

namespace flipfive::row {

/// What is known of the attacker's win in one position.
struct Proof {
  static constexpr float kRefuted = std::numeric_limits<float>::infinity();

  float cost = 0;             // a guess at the nodes that a proof needs
  uint16_t move = kNoSquare;  // the best for the side to move
  uint16_t plies = 0;         // to the win, once it is proved

  bool is_proved() const { return cost == 0; }
  bool is_refuted() const { return cost == kRefuted; }
};

class Prover {
 public:
  struct Task {
    Side attacker;
    SquareSet moves;  // those of the side to move that count; none may make five
    uint64_t nodes;   // the search pauses after this many; the table lets the next one go on
    std::optional<int> most_plies;  // for a hunt: longer wins do not count
  };

  Prover(Board& board, Evaluator& evaluator, size_t table_bytes);

  void clear();
  /// Takes up the position that the board was set to.
  void begin();

  /// Follows the attack that looks cheapest to prove, as a depth-first proof-number search does,
  /// with costs guessed by the network. It gives up when that passes `most_cost`.
  Proof hunt(const Task& task, float most_cost, Budget& budget);

  bool can_solve() const { return board_.empty_count() <= OpenWindows::kMostEmpties; }
  /// Searches every line to its end.
  Proof solve(const Task& task, Budget& budget);

  /// The next move of a proof through the board as it stands, or kNoSquare.
  Square remembered_move(Side attacker);

 private:
  static constexpr int kLongestGame = kMaxSide * kMaxSide;

  struct Entry {
    uint64_t key;
    Proof proof;
  };
  struct alignas(64) Bucket {
    std::array<Entry, 3> entries;
    std::array<uint8_t, 3> work;  // the logarithm of the nodes spent
    std::array<uint8_t, 3> ages;
  };
  struct Branch {
    Square move;
    float weight;  // by which an unlikely attack seems dearer
    Proof proof;
  };
  struct Ply {
    MoveQueue queue;
    std::vector<Branch> branches;
    OpenWindows::Survey survey;
  };

  void start(const Task& task, Budget& budget);
  bool must_pause();
  int plies_left() const { return most_plies_.value_or(kLongestGame) - board_.ply(); }
  std::optional<Proof> read_tactics(bool seek_fours);
  SquareSet moves_to_try(bool all);
  float guess_cost();

  Proof hunt_node(float limit);
  Proof hunt_after(Square move, float limit);
  Proof attack(const SquareSet& moves, Square first, float limit);
  Proof defend(const SquareSet& moves, float limit);

  Proof solve_node();
  Proof solve_moves(const SquareSet& moves, OpenWindows::Survey& survey);
  Proof conclude(Proof proof) const;

  uint64_t key(uint64_t hash) const { return attacker_ == Side::kBlack ? hash : ~hash; }
  uint64_t key_within_limit(uint64_t hash) const;
  const Proof* find_key(uint64_t key);
  const Proof* find(uint64_t hash, int most_plies);
  const Proof* find_here() { return find(board_.hash(), plies_left()); }
  const Proof* find_after(Square move) { return find(board_.hash_after(move), plies_left() - 1); }
  void store(const Proof& proof, uint64_t nodes);

  Board& board_;
  Evaluator& evaluator_;
  Table<Bucket> table_;
  std::vector<Ply> plies_;
  OpenWindows windows_;
  const MoveBonuses no_bonuses_{};
  Budget* budget_ = nullptr;
  uint64_t last_node_ = 0;
  std::optional<int> most_plies_;
  Side attacker_ = Side::kBlack;
  uint8_t age_ = 0;
  bool used_ = false;
};

}  // namespace flipfive::row
