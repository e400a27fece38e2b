#include "search/budget.h"

#include <algorithm>

namespace flipfive {

namespace {
// About a millisecond of the slowest search, and few enough clock reads for the fastest.
constexpr uint64_t kNodesPerPoll = 512;
}  // namespace

Budget::Budget(const Limits& limits, Host& host)
    : node_limit_(limits.nodes.value_or(std::numeric_limits<uint64_t>::max())),
      time_limit_ms_(limits.time_ms.value_or(std::numeric_limits<double>::infinity())),
      started_ms_(host.now_ms()),
      host_(host) {}

bool Budget::consult_host() {
  if (exhausted_) return true;
  const double now_ms = host_.now_ms();
  exhausted_ =
      nodes_ >= node_limit_ || now_ms - started_ms_ >= time_limit_ms_ || host_.should_stop(now_ms);
  next_poll_ = exhausted_ ? 0 : std::min(nodes_ + kNodesPerPoll, node_limit_);
  return exhausted_;
}

}  // namespace flipfive
