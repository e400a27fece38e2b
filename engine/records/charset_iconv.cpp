#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>

#include "records/encoding.h"

namespace flipfive::records {

std::string to_utf8(std::string_view bytes, const char* charset) {
  iconv_t converter = iconv_open("utf-8", charset);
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
