// Moves in order of cost. Most nodes need only the first, so the rest are not sorted in advance.
#pragma once

#include <algorithm>
#include <climits>

namespace flipfive::othello {

template <class Child, int kCapacity>
class MoveList {
 public:
  /// Children are built in place, and each is then entered by `add`, in the same order.
  Child& operator[](int index) { return children_[index]; }

  void add(int cost) {
    const int key = cost * kIndices + count_;
    keys_[count_++] = key;
    lowest_ = std::min(lowest_, key);
  }

  bool empty() const { return count_ == 0; }

  /// The cheapest child left. Nothing may be added after this.
  const Child& pop() {
    int key = keys_[--count_];
    if (lowest_ != INT_MAX) {
      keys_[lowest_ & (kIndices - 1)] = key;
      key = lowest_;
      lowest_ = INT_MAX;
    } else {
      for (int i = 0; i < count_; ++i) {
        const int other = keys_[i];
        keys_[i] = std::max(key, other);
        key = std::min(key, other);
      }
    }
    return children_[key & (kIndices - 1)];
  }

 private:
  static constexpr int kIndices = 64;  // a key holds the cost above the child's index
  static_assert(kCapacity <= kIndices);

  Child children_[kCapacity];
  int keys_[kCapacity];
  int count_ = 0;
  int lowest_ = INT_MAX;
};

}  // namespace flipfive::othello
