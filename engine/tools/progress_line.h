#pragma once

#include <string>

#include "search/host.h"

namespace flipfive::tools {

/// Rewrites one line of standard error, at most once a second.
class ProgressLine {
 public:
  ~ProgressLine() { erase(); }
  void show(const std::string& text);
  void erase();

 private:
  Host clock_;
  double shown_ms_ = clock_.now_ms();
  bool visible_ = false;
};

}  // namespace flipfive::tools
