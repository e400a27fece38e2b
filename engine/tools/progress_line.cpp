#include "tools/progress_line.h"

#include <unistd.h>

#include <iostream>

namespace flipfive::tools {

void ProgressLine::show(const std::string& text) {
  const bool terminal = isatty(STDERR_FILENO) != 0;
  // A log file keeps every line, so it gets fewer.
  if (clock_.now_ms() - shown_ms_ < (terminal ? 1000 : 10'000)) return;
  shown_ms_ = clock_.now_ms();
  erase();
  std::cerr << text << (terminal ? "" : "\n");
  visible_ = terminal;
}

void ProgressLine::erase() {
  if (visible_) std::cerr << "\r\x1b[K";
  visible_ = false;
}

}  // namespace flipfive::tools
