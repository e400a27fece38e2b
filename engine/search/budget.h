// Counts a search's nodes and tells it when to stop.
#pragma once

#include <cstdint>
#include <limits>

#include "search/host.h"
#include "search/limits.h"

namespace flipfive {

class Budget {
 public:
  Budget(const Limits& limits, Host& host);

  /// Counts nodes and never pauses: for the innermost searches, which end within a millisecond.
  void count(uint64_t nodes = 1) { nodes_ += nodes; }

  /// True from the moment the search must unwind. In WebAssembly the host may suspend the search
  /// here, so every function that can reach this call is instrumented by Asyncify and runs a little
  /// slower. Call it at least every few milliseconds, and keep it out of the innermost searches.
  bool poll() { return nodes_ >= next_poll_ && consult_host(); }

  /// What `poll` last said.
  bool exhausted() const { return exhausted_; }
  uint64_t nodes() const { return nodes_; }
  double elapsed_ms() const { return host_.now_ms() - started_ms_; }

 private:
  [[gnu::noinline]] bool consult_host();

  uint64_t nodes_ = 0;
  uint64_t next_poll_ = 0;
  uint64_t node_limit_;
  double time_limit_ms_;
  double started_ms_;
  bool exhausted_ = false;
  Host& host_;
};

}  // namespace flipfive
