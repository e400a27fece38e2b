#include "records/encoding.h"

#include <algorithm>
#include <array>
#include <utility>

#include "records/cursor.h"

namespace flipfive::records {

namespace {

// What SGF's CA property may say, and a name for it that iconv and TextDecoder both know.
constexpr std::array<std::pair<std::string_view, const char*>, 10> kCharsets = {{
    {"gb", "gb18030"},
    {"big5", "big5"},
    {"shift", "shift_jis"},
    {"sjis", "shift_jis"},
    {"euc-jp", "euc-jp"},
    {"euc-kr", "euc-kr"},
    {"iso-8859-1]", "windows-1252"},
    {"windows-1252", "windows-1252"},
    {"windows-1251", "windows-1251"},
    {"koi8-r", "koi8-r"},
}};

const char* declared_charset(std::string_view bytes) {
  const size_t at = bytes.find("CA[");
  if (at == std::string_view::npos) return nullptr;
  for (const auto& [name, charset] : kCharsets) {
    if (Cursor(bytes.substr(at + 3)).take(name)) return charset;
  }
  return nullptr;
}

bool is_ascii(std::string_view bytes) {
  unsigned char seen = 0;
  for (const char byte : bytes) seen |= byte;
  return seen < 0x80;
}

}  // namespace

Text decode(std::string bytes) {
  if (is_ascii(bytes)) return {std::move(bytes)};
  if (bytes.starts_with("\xFF\xFE")) return {to_utf8(bytes, "utf-16le")};
  if (bytes.starts_with("\xFE\xFF")) return {to_utf8(bytes, "utf-16be")};
  std::string utf8 = to_utf8(bytes, "utf-8");
  // A declaration outlives the editor that saves the file again as UTF-8, so valid text ignores it.
  if (utf8 == bytes) return {std::move(utf8)};
  const char* charset = declared_charset(bytes);
  return {charset != nullptr ? to_utf8(bytes, charset) : std::move(utf8), true};
}

}  // namespace flipfive::records
