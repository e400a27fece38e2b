// What a search needs from the program around it. The defaults suit a command that runs to its end.
#pragma once

#include <chrono>
#include <cstdint>
#include <vector>

#include "search/score.h"

namespace flipfive {

struct Report {
  std::vector<Line> lines;  // never empty; the move to play comes first
  uint64_t nodes = 0;
  double time_ms = 0;

  const Line& best() const { return lines.front(); }
  Point move() const { return best().moves.front(); }
};

class Host {
 public:
  virtual ~Host() = default;

  virtual double now_ms() {
    const auto since_epoch = std::chrono::steady_clock::now().time_since_epoch();
    return std::chrono::duration<double, std::milli>(since_epoch).count();
  }
  /// Asked about once a millisecond or more often. Once true it must stay true for that search.
  virtual bool should_stop(double /*now_ms*/) { return false; }
  /// Called after each finished pass of deepening.
  virtual void on_progress(const Report& /*report*/) {}
};

}  // namespace flipfive
