// What the search remembers of positions. An entry holds the whole board, so a hit is never false.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "othello/node.h"
#include "search/table.h"

namespace flipfive::othello {

/// How far and how surely a position was searched. The depth is never more than the empty squares.
struct Draft {
  uint8_t depth = 0;
  uint8_t level = 0;  // of selectivity

  bool covers(Draft other) const { return depth >= other.depth && level >= other.level; }
  int rank() const { return depth * 8 + level; }
};

class Transpositions {
 public:
  struct Entry {
    Board board;
    int16_t lower;
    int16_t upper;
    Draft draft;
    uint8_t move;  // or kNoSquare
    uint8_t age;
  };

  explicit Transpositions(size_t bytes) : table_(bytes) {}

  void clear() { table_.clear(); }
  /// Lets what is stored so far give way to the coming search.
  void grow_older() { ++age_; }

  const Entry* find(const Board& board) {
    for (const Entry& entry : table_[board.hash()].entries) {
      if (entry.board == board) return &entry;
    }
    return nullptr;
  }

  /// Records that a search with the window from `alpha` to `beta` returned `value`.
  void store(const Board& board, Draft draft, int alpha, int beta, int value, int move) {
    Entry fresh{board,
                static_cast<int16_t>(value > alpha ? value : -kMaxValue),
                static_cast<int16_t>(value < beta ? value : kMaxValue),
                draft,
                static_cast<uint8_t>(value > alpha ? move : kNoSquare),
                age_};
    auto& [deepest, newest] = table_[board.hash()].entries;
    if (deepest.board == board) return merge(deepest, fresh);
    if (newest.board == board) return merge(newest, fresh);
    if (worth(newest) > worth(deepest)) deepest = newest;
    newest = fresh;
  }

 private:
  struct alignas(64) Bucket {
    std::array<Entry, 2> entries;
  };

  int worth(const Entry& entry) const {
    return entry.draft.rank() + (entry.age == age_ ? 1024 : 0);
  }

  static void merge(Entry& known, Entry fresh) {
    known.age = fresh.age;
    if (fresh.draft.rank() < known.draft.rank()) return;
    if (fresh.move == kNoSquare) fresh.move = known.move;
    // Selective searches can contradict each other, and then the newer one stands alone.
    if (fresh.draft.rank() == known.draft.rank() && fresh.lower <= known.upper &&
        known.lower <= fresh.upper) {
      fresh.lower = std::max(fresh.lower, known.lower);
      fresh.upper = std::min(fresh.upper, known.upper);
    }
    known = fresh;
  }

  Table<Bucket> table_;
  uint8_t age_ = 0;
};

}  // namespace flipfive::othello
