// A set of a board's squares, two rows to a word.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <iterator>

#include "row/grid.h"

namespace flipfive::row {

struct SquareSet {
  static constexpr int kWords = kMaxSide / 2;
  static constexpr Square kFirst = kMargin * kStride;

  std::array<uint64_t, kWords> words{};

  bool contains(Square square) const {
    const auto index = static_cast<unsigned>(square - kFirst);
    return index < 64 * kWords && (words[index / 64] >> (index % 64) & 1) != 0;
  }
  void flip(Square square) {
    const auto index = static_cast<unsigned>(square - kFirst);
    words[index / 64] ^= 1ULL << (index % 64);
  }
  void insert(Square square) {
    if (!contains(square)) flip(square);
  }

  SquareSet& operator|=(const SquareSet& other) {
    for (int i = 0; i < kWords; ++i) words[i] |= other.words[i];
    return *this;
  }
  SquareSet& operator&=(const SquareSet& other) {
    for (int i = 0; i < kWords; ++i) words[i] &= other.words[i];
    return *this;
  }
  SquareSet& operator-=(const SquareSet& other) {
    for (int i = 0; i < kWords; ++i) words[i] &= ~other.words[i];
    return *this;
  }

  /// Visits the squares in ascending order. The set must outlive the walk and not change under it.
  class Iterator {
   public:
    explicit Iterator(const SquareSet& set) : words_(set.words.data()) {
      for (int i = 0; i < kWords; ++i) filled_ |= static_cast<uint32_t>(words_[i] != 0) << i;
      load();
    }
    Square operator*() const { return base_ + std::countr_zero(bits_); }
    void operator++() {
      bits_ &= bits_ - 1;
      if (bits_ == 0) load();
    }
    bool operator==(std::default_sentinel_t) const { return bits_ == 0; }

   private:
    void load() {
      if (filled_ == 0) return;
      const int word = std::countr_zero(filled_);
      filled_ &= filled_ - 1;
      bits_ = words_[word];
      base_ = kFirst + 64 * word;
    }

    const uint64_t* words_;
    uint32_t filled_ = 0;
    uint64_t bits_ = 0;
    Square base_ = 0;
  };
  Iterator begin() const { return Iterator(*this); }
  std::default_sentinel_t end() const { return {}; }

  bool empty() const { return begin() == end(); }
};

}  // namespace flipfive::row
