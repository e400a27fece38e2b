// Reads UTF-8 a character at a time, and shows full-width and typographic characters as the ASCII
// that they stand for. The text itself is left alone, so names and comments keep their characters.
#pragma once

#include <algorithm>
#include <optional>
#include <string_view>

namespace flipfive::records {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 'a' - 'A') : c; }
constexpr bool is_letter(char c) { return lower(c) >= 'a' && lower(c) <= 'z'; }
constexpr bool is_alphanumeric(char c) { return is_letter(c) || is_digit(c); }
constexpr bool is_space(char c) { return c == ' ' || c == '\n'; }

class Cursor {
 public:
  static constexpr char kEnd = '\0';
  /// Any character that stands for no ASCII one.
  static constexpr char kForeign = '\x7f';

  explicit Cursor(std::string_view text) : rest_(text) { look(); }

  /// Every kind of line end shows as one `\n`, and every other blank or control as a space.
  char peek() const { return shown_; }
  char peek_second() const {
    Cursor ahead = *this;
    ahead.take();
    return ahead.peek();
  }
  bool done() const { return rest_.empty(); }
  bool at_line_end() const { return done() || shown_ == '\n'; }
  std::string_view rest() const { return rest_; }
  std::string_view since(const Cursor& earlier) const {
    return earlier.rest_.substr(0, earlier.rest_.size() - rest_.size());
  }

  char take() {
    const char taken = shown_;
    rest_.remove_prefix(width_);
    look();
    return taken;
  }
  bool take(char wanted) {
    if (shown_ != wanted) return false;
    take();
    return true;
  }
  /// `word` is in lower case, and matches either.
  bool take(std::string_view word) {
    Cursor ahead = *this;
    if (!std::ranges::all_of(word, [&](char c) { return lower(ahead.take()) == c; })) return false;
    *this = ahead;
    return true;
  }
  template <class Test>
  std::string_view take_while(Test test) {
    const Cursor from = *this;
    while (!done() && test(shown_)) take();
    return since(from);
  }
  /// Without its line end.
  std::string_view take_line() {
    const std::string_view line = take_while([](char c) { return c != '\n'; });
    take();
    return line;
  }
  /// A number too long to mean anything reads as kHuge.
  std::optional<int> take_number() {
    if (!is_digit(shown_)) return std::nullopt;
    int number = 0;
    while (is_digit(shown_)) number = std::min(number * 10 + (take() - '0'), kHuge);
    return number;
  }
  std::optional<int> take_signed_number() {
    const int sign = take('-') ? -1 : 1;
    take('+');
    const auto number = take_number();
    return number ? std::optional(sign * *number) : std::nullopt;
  }
  void skip_blanks() {
    while (shown_ == ' ') take();
  }
  void skip_space() {
    while (is_space(shown_)) take();
  }

 private:
  static constexpr int kHuge = 100'000'000;

  static constexpr char fold(char32_t code) {
    if (code >= U'！' && code <= U'～') return static_cast<char>(code - U'！' + '!');
    if ((code >= U'‐' && code <= U'―') || code == U'−' || code == U'ー') return '-';
    if (code >= 0x2000 && code <= 0x200F) return ' ';
    if (code >= U'①' && code <= U'⑳') return ',';
    switch (code) {
      case 0xA0:
      case 0x202F:
      case 0x3000:
      case 0xFEFF:
        return ' ';
      case 0x85:
      case 0x2028:
      case 0x2029:
        return '\n';
      case U'、':
      case U'､':
      case U'・':
      case U'→':
        return ',';
      case U'。':
      case U'…':
        return '.';
      case U'“':
      case U'”':
        return '"';
      default:
        return kForeign;
    }
  }

  void look() {
    width_ = 1;
    if (!rest_.empty() && rest_[0] >= ' ' && rest_[0] <= '~') {
      shown_ = rest_[0];
    } else {
      look_closer();
    }
  }

  void look_closer() {
    const auto lead = static_cast<unsigned char>(rest_.empty() ? 0 : rest_[0]);
    if (rest_.empty()) {
      shown_ = kEnd;
      width_ = 0;
    } else if (lead < 0x80) {
      shown_ = lead == '\r' || lead == '\n' ? '\n' : ' ';
      if (rest_.starts_with("\r\n")) width_ = 2;
    } else {
      width_ = std::min<size_t>(lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4, rest_.size());
      char32_t code = lead & (0x7F >> width_);
      for (size_t i = 1; i < width_; ++i) code = code << 6 | (rest_[i] & 0x3F);
      shown_ = fold(code);
    }
  }

  std::string_view rest_;
  size_t width_ = 0;  // bytes in the next character
  char shown_ = kEnd;
};

}  // namespace flipfive::records
