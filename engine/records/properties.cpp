#include "records/properties.h"

#include <algorithm>

#include "records/fields.h"

namespace flipfive::records {

namespace {

bool at_property(Cursor cursor) {
  if (cursor.take_while(is_letter).empty()) return false;
  cursor.skip_space();
  return cursor.peek() == '[';
}

bool may_follow_value(Cursor cursor) {
  cursor.skip_space();
  return cursor.done() || std::string_view("[;()").contains(cursor.peek()) || at_property(cursor);
}

}  // namespace

bool at_game_tree(Cursor cursor) {
  if (!cursor.take('(')) return false;
  cursor.skip_space();
  if (!cursor.take(';')) return false;
  cursor.take_while([](char c) { return is_space(c) || c == ';'; });
  return at_property(cursor) || cursor.take("(;");
}

bool find_game_tree(Cursor& cursor) {
  while (!cursor.done() && !at_game_tree(cursor)) cursor.take();
  return !cursor.done();
}

std::string take_property_name(Cursor& cursor) {
  std::string capitals;
  std::string all;
  while (is_letter(cursor.peek())) {
    const char letter = cursor.take();
    if (letter != lower(letter)) capitals += letter;
    all += static_cast<char>(lower(letter) - 'a' + 'A');
  }
  return all.size() > 2 && !capitals.empty() ? capitals : all;
}

std::optional<std::string_view> take_property_value(Cursor& cursor, bool damaged) {
  const std::string_view close = cursor.rest().starts_with('[') ? "]" : "］";
  cursor.take();
  const std::string_view text = cursor.rest();
  for (size_t at = 0; at < text.size(); ++at) {
    const bool doubtful = damaged && at > 0 && (text[at - 1] & 0x80) != 0;
    if (text[at] == '\\' && !doubtful) {
      ++at;
    } else if (text[at] == close[0] && text.substr(at).starts_with(close)) {
      const Cursor after(text.substr(at + close.size()));
      if (doubtful && !may_follow_value(after)) continue;
      cursor = after;
      return text.substr(0, at);
    }
  }
  cursor = Cursor(text.substr(text.size()));
  return std::nullopt;
}

std::string unescaped(std::string_view value) {
  std::string text;
  for (Cursor cursor(value); !cursor.done();) {
    if (cursor.rest().starts_with('\\')) {
      cursor.take();
      if (cursor.take('\n')) continue;  // a soft line break
    }
    const Cursor from = cursor;
    cursor.take();
    text += cursor.since(from);
  }
  return text;
}

std::string property(std::string_view name, std::string_view value) {
  return value.empty() ? "" : std::string(name) + "[" + escaped(value, "]") + "]";
}

}  // namespace flipfive::records
