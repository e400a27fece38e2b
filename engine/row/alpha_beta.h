// The selective search that chooses moves. The network's surprise at a move sets how much depth
// the move loses and whether it is searched at all. A node that skipped a legal move never claims
// a loss, so every decided value is a proof.
#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "row/board.h"
#include "row/evaluator.h"
#include "search/budget.h"
#include "search/table.h"

namespace flipfive::row {

/// A win in n plies from the root is worth kWon - n.
constexpr int kWon = 30000;
constexpr bool is_win(int value) { return value > kMaxEstimate; }
constexpr bool is_loss(int value) { return value < -kMaxEstimate; }

/// The most that a preference among moves may cost in value: three points of winning chance.
constexpr int kLargestLure = 24;

class AlphaBeta {
 public:
  struct Choice {
    Square move = kNoSquare;
    int value = 0;
  };

  AlphaBeta(Board& board, Evaluator& evaluator, size_t table_bytes);

  void clear();
  /// Ages what was learned from the position before.
  void begin();

  /// The best of the legal `moves`, of which none makes five, `depth` plies deep, starting with the
  /// `expected` one. Beyond one ply the search may be stopped; it then returns the best move it can
  /// vouch for, or none.
  Choice choose(const SquareSet& moves, int depth, Choice expected, Budget& budget);

  /// The value of one move, which makes no five, for the side that plays it.
  int value_after(Square move, int depth, Budget& budget);

  /// Until the next `begin`, `choose` prefers moves by this much. Its values leave that out.
  void set_lures(const MoveBonuses& lures) { lures_ = lures; }

  /// Records that a move of the side to move loses within `plies`.
  void remember_loss(Square move, int plies);
  /// What an earlier search found best on the board as it stands, or kNoSquare.
  Square remembered_move();

 private:
  enum class Bound : uint8_t { kNone, kUpper, kLower, kExact };
  struct Entry {
    uint64_t hash;
    int16_t value;
    int16_t estimate;
    uint16_t move;
    uint8_t depth;
    Bound bound : 2;
    uint8_t age : 6;
  };
  struct alignas(32) Bucket : std::array<Entry, 2> {};

  struct Node {
    int alpha;
    int beta;
    int depth;
    bool principal;  // has an open window
    Square first = kNoSquare;
    int estimate = 0;
    Choice best{kNoSquare, -kWon};
    int searched = 0;
  };
  struct Ply {
    MoveQueue queue;
    Square killer = kNoSquare;
  };

  int search(int alpha, int beta, int depth);
  bool settle(Node& node);
  void search_moves(Node& node, const SquareSet* only);
  bool search_queue(Node& node, const SquareSet& moves, int handicap);
  int depth_after(const Node& node, Square move) const;
  int reduction_for(const Node& node, int gap) const;
  int least_depth(const Node& node) const;
  bool try_move(Node& node, Square move, int depth, int reduction);
  void learn(const Node& node, Square move, bool good);
  Entry* find();
  void store(const Node& node, Bound bound);

  Board& board_;
  Evaluator& evaluator_;
  Table<Bucket> table_;
  std::vector<Ply> plies_;
  MoveBonuses lures_{};
  std::array<MoveBonuses, 2> history_{};
  std::array<std::array<uint16_t, kSquares>, 2> answers_{};  // what last refuted each move
  Budget* budget_ = nullptr;
  uint64_t last_node_ = 0;
  bool stoppable_ = false;
  uint8_t age_ = 0;
};

}  // namespace flipfive::row
