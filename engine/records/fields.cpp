#include "records/fields.h"

#include <algorithm>
#include <charconv>
#include <chrono>
#include <cstdint>

#include "records/cursor.h"

namespace flipfive::records {

namespace {

std::string dashed(int year, unsigned month, unsigned day) {
  std::string date = std::to_string(year);
  for (const unsigned part : {month, day}) {
    if (part == 0) break;
    date += (part < 10 ? "-0" : "-") + std::to_string(part);
  }
  return date;
}

std::string from_unix_time(std::string_view digits) {
  int64_t seconds = 0;
  std::from_chars(std::to_address(digits.begin()), std::to_address(digits.end()), seconds);
  const std::chrono::year_month_day date = std::chrono::floor<std::chrono::days>(
      std::chrono::sys_seconds(std::chrono::seconds(seconds)));
  return dashed(int{date.year()}, unsigned{date.month()}, unsigned{date.day()});
}

}  // namespace

std::string clean_name(std::string_view text) {
  std::string name = clean_comment(text);
  std::ranges::replace(name, '\n', ' ');
  if (name.find_first_not_of('?') == std::string::npos) name.clear();
  return name;
}

std::string clean_date(std::string_view text) {
  std::string date = clean_name(text);
  if (date.starts_with("????")) return "";
  if ((date.size() == 9 || date.size() == 10) && std::ranges::all_of(date, is_digit)) {
    return from_unix_time(date);
  }
  Cursor cursor(date);
  const auto take_part = [&] {
    if (!cursor.take('.') && !cursor.take('-') && !cursor.take('/')) return 0;
    cursor.take("??");
    return cursor.take_number().value_or(0);
  };
  const int year = cursor.take_number().value_or(0);
  const int month = take_part();
  const int day = take_part();
  const bool complete = cursor.done() || (day > 0 && (cursor.take('_') || cursor.take(' ')));
  if (year < 1000 || year > 9999 || month > 12 || day > 31 || !complete) return date;
  return dashed(year, month, day);
}

std::string clean_comment(std::string_view text) {
  std::string clean;
  size_t trimmed = 0;
  Cursor cursor(text);
  cursor.skip_space();
  while (!cursor.done()) {
    const Cursor from = cursor;
    const char shown = cursor.take();
    const std::string_view character = cursor.since(from);
    if (shown == '\n' || character.size() == 1) {
      clean += shown;
    } else {
      clean += character;
    }
    if (!is_space(shown)) trimmed = clean.size();
  }
  clean.resize(trimmed);
  return clean;
}

void append_comment(std::string& comment, std::string_view more) {
  if (!comment.empty() && !more.empty()) comment += '\n';
  comment += more;
}

std::string keyword(std::string_view text) {
  const std::string clean = clean_comment(text);
  std::string word;
  for (Cursor cursor(clean); !cursor.done();) word += lower(cursor.take());
  return word;
}

std::string escaped(std::string_view text, std::string_view special) {
  std::string result;
  for (const char c : text) {
    if (c == '\\' || special.contains(c)) result += '\\';
    result += c;
  }
  return result;
}

}  // namespace flipfive::records
