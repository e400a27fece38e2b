#include "records/move_text.h"

#include <algorithm>
#include <array>

namespace flipfive::records {

namespace {

using Kind = Token::Kind;

constexpr std::array<std::string_view, 5> kBlackWords = {"黒", "黑", "●", "黒番", "黑方"};
constexpr std::array<std::string_view, 4> kWhiteWords = {"白", "○", "白番", "白方"};
constexpr std::array<std::string_view, 3> kPassWords = {"パス", "弃权", "跳过"};
constexpr std::array<std::string_view, 3> kCounterWords = {"第", "手", "手目"};  // round a number

template <size_t kCount>
bool is_among(std::string_view word, const std::array<std::string_view, kCount>& words) {
  return std::ranges::find(words, word) != words.end();
}

Token step_token(Step::Kind step) { return {.kind = Kind::kStep, .step = step}; }

bool at_point_name(const Cursor& cursor) {
  return is_letter(cursor.peek()) && is_digit(cursor.peek_second());
}

// Keywords may run into the next move, as in `h8pag7`.
bool take_keyword(Cursor& cursor, std::string_view word) {
  Cursor ahead = cursor;
  if (!ahead.take(word) || (is_alphanumeric(ahead.peek()) && !at_point_name(ahead))) return false;
  cursor = ahead;
  return true;
}

std::optional<Ending> take_ending(Cursor& cursor) {
  if (const bool black = cursor.take("b+"); black || cursor.take("w+")) {
    const int margin = std::max(cursor.take_number().value_or(1), 1);
    cursor.take_while(is_letter);
    return Ending::from_margin(black ? margin : -margin);
  }
  if (cursor.take("1/2")) {
    cursor.take("-1/2");
    return Ending{};
  }
  Cursor ahead = cursor;
  const auto black = ahead.take_number();
  const auto white = ahead.take('-') ? ahead.take_number() : std::nullopt;
  if (!black || !white || *black + *white > 64 || *black + *white == 0) return std::nullopt;
  if (ahead.peek() == '-' || is_letter(ahead.peek())) return std::nullopt;
  cursor = ahead;
  Ending ending = Ending::from_score(*black, *white);
  if (*black + *white == 1) ending.score.reset();
  return ending;
}

Token take_ascii_word(Cursor& cursor) {
  if (const auto place = take_point_name(cursor)) return {.kind = Kind::kStep, .place = *place};
  for (const std::string_view pass : {"pass", "pa", "ps", "papa", "psps"}) {
    if (take_keyword(cursor, pass)) return step_token(Step::Kind::kPass);
  }
  if (take_keyword(cursor, "black")) return {.kind = Kind::kColour, .colour = Side::kBlack};
  if (take_keyword(cursor, "white")) return {.kind = Kind::kColour, .colour = Side::kWhite};
  if (take_ending(cursor)) return {.kind = Kind::kResult};
  const bool capitalised = cursor.peek() != lower(cursor.peek()) && cursor.peek_second() >= 'a';
  int letters = 0;
  for (; is_letter(cursor.peek()); cursor.take()) ++letters;
  const bool has_digit = !cursor.take_while(is_alphanumeric).empty();
  const bool is_word = letters > 2 || (letters == 2 && capitalised && !has_digit);
  return is_word ? Token{.kind = Kind::kWord} : step_token(Step::Kind::kUnreadable);
}

Token take_foreign_word(Cursor& cursor) {
  const std::string_view word = cursor.take_while([](char c) { return c == Cursor::kForeign; });
  if (is_among(word, kBlackWords)) return {.kind = Kind::kColour, .colour = Side::kBlack};
  if (is_among(word, kWhiteWords)) return {.kind = Kind::kColour, .colour = Side::kWhite};
  if (is_among(word, kPassWords)) return step_token(Step::Kind::kPass);
  if (is_among(word, kCounterWords)) return {.kind = Kind::kNumber};
  // One Cyrillic or Greek letter that looks like a column's.
  if (word.size() == 2 && cursor.take_number()) return step_token(Step::Kind::kUnreadable);
  return {.kind = Kind::kWord};
}

Token take_numeric(Cursor& cursor) {
  if (take_ending(cursor)) return {.kind = Kind::kResult};
  return {.kind = Kind::kNumber, .number = *cursor.take_number()};
}

// Looking no further than the next opening bracket keeps a stray one from hiding later games.
std::optional<Token> take_comment(Cursor& cursor, char open, char close) {
  const bool plain = cursor.rest().starts_with(open);  // and not full-width
  cursor.take();
  Cursor ahead = cursor;
  const std::string_view text = ahead.take_while([&](char c) {
    if (open == '(') return c != open && c != close && c != '\n';
    return (c != open && c != close) || (plain && ahead.rest().front() != c);
  });
  if (!ahead.take(close)) return std::nullopt;
  cursor = ahead;
  return Token{.kind = Kind::kComment, .text = text};
}

// None for punctuation that only separates.
std::optional<Token> take_punctuation(Cursor& cursor, Dialect dialect) {
  if (cursor.peek() == '{') {
    return take_comment(cursor, '{', '}').value_or(step_token(Step::Kind::kUnreadable));
  }
  if (dialect == Dialect::kTyped && cursor.peek() == '(') return take_comment(cursor, '(', ')');
  if (cursor.peek() == '-') {
    const Cursor from = cursor;
    cursor.take_while([](char c) { return c == '-'; });
    const bool filler = cursor.since(from) == "--" && !is_alphanumeric(cursor.peek());
    return filler ? std::optional(step_token(Step::Kind::kFiller)) : std::nullopt;
  }
  const char mark = cursor.take();
  if (mark == '$') cursor.take_number();
  if (dialect == Dialect::kTyped) return std::nullopt;
  switch (mark) {
    case '(':
      return Token{.kind = Kind::kOpen};
    case ')':
      return Token{.kind = Kind::kClose};
    case '*':
      return Token{.kind = Kind::kResult};
    case ';':
      return Token{.kind = Kind::kComment,
                   .text = cursor.take_while([](char c) { return c != '\n'; })};
    default:
      return std::nullopt;
  }
}

}  // namespace

Token take_token(Cursor& cursor, Dialect dialect) {
  for (cursor.skip_blanks(); !cursor.at_line_end(); cursor.skip_blanks()) {
    const Cursor from = cursor;
    const char first = cursor.peek();
    std::optional<Token> token = is_letter(first)            ? take_ascii_word(cursor)
                                 : is_digit(first)           ? take_numeric(cursor)
                                 : first == Cursor::kForeign ? take_foreign_word(cursor)
                                                             : take_punctuation(cursor, dialect);
    if (!token) continue;
    if (token->kind != Kind::kComment) token->text = cursor.since(from);
    return *token;
  }
  cursor.take();
  return {};
}

std::optional<Place> take_point_name(Cursor& cursor) {
  if (!at_point_name(cursor)) return std::nullopt;
  const int col = lower(cursor.take()) - 'a';
  return Place{Place::Origin::kName, col, *cursor.take_number()};
}

std::optional<Ending> parse_ending(std::string_view text) {
  if (text.starts_with("½")) return Ending{};
  std::string compact;
  for (Cursor cursor(text); !cursor.done();) {
    if (const char c = cursor.take(); c != ' ') compact += c == ':' ? '-' : c;
  }
  Cursor cursor(compact);
  return take_ending(cursor);
}

LineSummary summarise_line(Cursor& cursor, Dialect dialect) {
  LineSummary line;
  int words = 0;
  int mistyped = 0;
  int run = 0;  // moves since the last word
  int first_run = 0;
  // A longer line is refused as a game, so the rest of it does not matter.
  while (line.moves <= kMaxMovesInGame) {
    const Token token = take_token(cursor, dialect);
    if (token.kind == Kind::kLineEnd) break;
    if (line.blank) line.numbered_from_one = token.kind == Kind::kNumber && token.number == 1;
    line.blank = false;
    if (token.kind == Kind::kResult) line.ends_with_result = true;
    if (token.is_move()) {
      line.ends_with_result = false;
      ++line.moves;
      ++run;
      if (words == 0) ++first_run;
    } else if (token.kind == Kind::kWord) {
      ++words;
      run = 0;
    } else if (token.kind == Kind::kStep && token.step == Step::Kind::kUnreadable) {
      ++mistyped;
    }
  }
  line.begins_with_move = first_run > 0;
  line.is_moves = first_run >= 2 || run >= 2 || (words == 0 && (line.moves > 0 || mistyped == 1));
  return line;
}

void StepCollector::add(const Token& token) {
  switch (token.kind) {
    case Kind::kStep:
      // After a word, two letters are more likely another word than a mistyped move.
      if (token.step == Step::Kind::kUnreadable && !stray_word_.empty()) break;
      if (!stray_word_.empty() && draft_.steps.size() > 1) {
        add_step({.kind = Step::Kind::kUnreadable, .text = stray_word_});
      }
      stray_word_ = {};
      add_step({.kind = token.step, .place = token.place, .text = token.text});
      break;
    case Kind::kWord:
      if (stray_word_.empty()) stray_word_ = token.text;
      break;
    case Kind::kComment:
      draft_.add_comment(last_, token.text);
      break;
    case Kind::kOpen:
      resume_at_.push_back(last_);
      draft_.check_nesting(resume_at_.size());
      last_ = draft_.steps[last_].parent;
      break;
    case Kind::kClose:
      if (!in_variation()) break;
      last_ = resume_at_.back();
      resume_at_.pop_back();
      stray_word_ = {};
      break;
    default:
      break;
  }
}

void StepCollector::finish() {
  if (in_variation()) draft_.add(resume_at_.front(), {.kind = Step::Kind::kTruncated});
}

void StepCollector::add_step(Step step) { last_ = draft_.add(last_, step); }

}  // namespace flipfive::records
