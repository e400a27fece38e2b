#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>

#include "records/encoding.h"

namespace flipfive::records {

std::string to_utf8(std::string_view bytes, const char* charset) {
  // What iconv calls Shift JIS has a yen sign in place of the backslash.
  const bool japanese = std::string_view(charset) == "shift_jis";
  iconv_t converter = iconv_open("utf-8", japanese ? "cp932" : charset);
  // Small systems leave out the tables of the rarer character sets.
  if (reinterpret_cast<intptr_t>(converter) == -1) converter = iconv_open("utf-8", "utf-8");
  const size_t unit = std::string_view(charset).starts_with("utf-16") ? 2 : 1;
  std::string text;
  char* input = const_cast<char*>(bytes.data());  // NOLINT: iconv takes a length, and only reads
  size_t left = bytes.size();
  while (left > 0) {
    std::array<char, 4096> buffer;
    char* output = buffer.data();
    size_t room = buffer.size();
    const bool stopped = iconv(converter, &input, &left, &output, &room) == static_cast<size_t>(-1);
    const bool invalid = stopped && errno != E2BIG;
    text.append(buffer.data(), output);
    if (invalid) {
      text += "\uFFFD";
      input += std::min(unit, left);
      left -= std::min(unit, left);
    }
  }
  iconv_close(converter);
  return text;
}

}  // namespace flipfive::records
