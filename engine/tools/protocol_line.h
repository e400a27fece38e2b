// Reads a line of a protocol without trusting it to end.
#pragma once

#include <istream>
#include <string>

namespace flipfive::tools {

/// False at the end of the input. A line past 1,000 characters is cut there and ends in `...`,
/// which makes it an invalid command rather than a different one.
inline bool read_protocol_line(std::istream& input, std::string& line) {
  constexpr size_t kLongest = 1000;
  line.clear();
  for (char next = 0; input.get(next);) {
    if (next == '\n' || next == '\r') return true;
    if (line.size() < kLongest) line += next;
    if (line.size() == kLongest) line += "...";
  }
  return !line.empty();
}

}  // namespace flipfive::tools
