// Bytes to text. Nothing is guessed: a file is UTF-8 unless it declares something else.
#pragma once

#include <string>
#include <string_view>

namespace flipfive::records {

struct Text {
  std::string utf8;
  bool damaged = false;  // some bytes had to be replaced
};

Text decode(std::string bytes);

/// The platform's converter. Bytes that are not valid in `charset` become U+FFFD.
std::string to_utf8(std::string_view bytes, const char* charset);

}  // namespace flipfive::records
