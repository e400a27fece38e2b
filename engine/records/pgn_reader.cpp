// PGN for Othello, and PlayOK's Gomoku text, which has the same shape.
#include <algorithm>
#include <utility>

#include "records/board_text.h"
#include "records/fields.h"
#include "records/formats.h"
#include "records/move_text.h"
#include "records/rule_names.h"
#include "records/text_parser.h"

namespace flipfive::records {

namespace {

constexpr int kPlayOkGomoku = 61;

struct Tag {
  std::string name;
  std::string value;
};

// Many writers escape nothing, so only a quote before the bracket ends the value.
Tag take_tag(Cursor& cursor) {
  cursor.skip_blanks();
  cursor.take('[');
  cursor.skip_blanks();
  Tag tag{keyword(cursor.take_while(is_alphanumeric))};
  cursor.skip_blanks();
  if (cursor.peek() != '"') {
    tag.value = cursor.take_while([](char c) { return c != ']' && c != '\n'; });
    cursor.take(']');
    return tag;
  }
  const bool plain_quotes = cursor.rest().starts_with('"');
  cursor.take('"');
  while (!cursor.at_line_end()) {
    Cursor from = cursor;
    const char c = cursor.take();
    if (c == '"' && (!plain_quotes || from.rest().starts_with('"'))) {
      cursor.skip_blanks();
      if (cursor.take(']')) return tag;
    } else if (from.rest().starts_with('\\') && (cursor.peek() == '"' || cursor.peek() == '\\')) {
      from = cursor;
      cursor.take();
    }
    tag.value += cursor.since(from);
  }
  // A stray byte of a wrongly encoded name may have escaped the closing quote.
  if (tag.value.ends_with("\"]")) tag.value.resize(tag.value.size() - 2);
  return tag;
}

// Only among other tags is `[Round 3]` sure to be one.
bool at_unquoted_tag(Cursor cursor) {
  return cursor.take('[') && cursor.take_while(is_letter).size() > 2;
}

void apply_game_type(Draft& draft, std::string_view value) {
  Cursor cursor(value);
  if (cursor.take_number() != kPlayOkGomoku) return;
  const int size = cursor.take(',') ? cursor.take_number().value_or(0) : 15;
  set_row_rules(draft, size, size, size == 15 ? "standard" : "");
  draft.knowledge = Knowledge::kBoard;
}

void apply_fen(Draft& draft, std::string_view value) {
  draft.start = parse_fen(value);
  Cursor cursor(value);
  if (const auto board = take_board(cursor, std::nullopt); board && *board) draft.start = **board;
  if (!draft.start) draft.refuse("bad-board", "the FEN tag " + quote(value) + " is no position");
}

void apply_tag(Draft& draft, const Tag& tag) {
  if (tag.name == "black") draft.details.black = clean_name(tag.value);
  if (tag.name == "white") draft.details.white = clean_name(tag.value);
  if (tag.name == "event") draft.details.event = clean_name(tag.value);
  if (tag.name == "date" && draft.details.date.empty()) draft.details.date = clean_date(tag.value);
  if (tag.name == "result") draft.ending = parse_ending(tag.value);
  if (tag.name == "gametype") apply_game_type(draft, tag.value);
  if (tag.name == "fen") apply_fen(draft, tag.value);
  if (tag.name == "variant") {
    const std::string name = keyword(tag.value);
    if (const auto variant = Variant::parse(name)) draft.variants = {*variant};
    if (name.starts_with("anti")) draft.refuse("unsupported", "anti-Othello is not supported");
  }
}

// Without a tag to say so, a game is Othello unless it starts and strays where Othello cannot.
bool is_surely_not_othello(const Draft& draft) {
  if (draft.start || draft.steps.size() == 1) return false;
  const auto beyond = [](const Step& step, int last) {
    return step.place.col >= last || step.place.row > last;
  };
  return beyond(draft.steps[1], 6) &&
         std::ranges::any_of(draft.steps, [&](const Step& step) { return beyond(step, 8); });
}

// PlayOK's tags and result name seats. The seats write tokens in turn, and under Swap2 one of the
// tokens is a choice of colour.
class Seats {
 public:
  void add(const Token& token) {
    if (token.kind == Token::Kind::kColour) swapped_ = token.colour != writing_;
    if (token.kind == Token::Kind::kColour || token.kind == Token::Kind::kStep) {
      writing_ = opponent(writing_);
    }
  }

  void turn_into_colours(Draft& draft) const {
    if (!swapped_) return;
    std::swap(draft.details.black, draft.details.white);
    if (draft.ending && draft.ending->winner)
      draft.ending->winner = opponent(*draft.ending->winner);
  }

 private:
  Side writing_ = Side::kBlack;
  bool swapped_ = false;
};

class PgnParser final : public TextParser {
 public:
  using TextParser::TextParser;

  std::optional<Draft> take_game() override {
    if (!find_game()) return std::nullopt;
    Draft draft{.format = Format::kPgn};
    take_tags(draft);
    const Seats seats = take_moves(draft);
    if (draft.knowledge == Knowledge::kBoard) {
      seats.turn_into_colours(draft);
    } else if (!draft.refusal && draft.variants.front().is_othello() &&
               is_surely_not_othello(draft)) {
      draft.knowledge = Knowledge::kNothing;
      draft.variants.clear();
    }
    return draft;
  }

 private:
  bool find_game() {
    for (cursor_.skip_space(); !cursor_.done(); cursor_.skip_space()) {
      if (at_pgn_tag(cursor_)) return true;
      Cursor below = cursor_;
      const LineSummary line = summarise_line(below, Dialect::kPgn);
      if (line.numbered_from_one && line.begins_with_move) return true;
      cursor_ = below;
    }
    return false;
  }

  void take_tags(Draft& draft) {
    for (bool has_event = false; at_pgn_tag(cursor_) || at_unquoted_tag(cursor_);
         cursor_.skip_space()) {
      Cursor after = cursor_;
      const Tag tag = take_tag(after);
      if (tag.name == "event" && std::exchange(has_event, true)) return;  // a game with no moves
      cursor_ = after;
      apply_tag(draft, tag);
    }
  }

  Seats take_moves(Draft& draft) {
    StepCollector collector(draft);
    Seats seats;
    for (bool line_start = true; !cursor_.done() && !(line_start && at_pgn_tag(cursor_));) {
      const Token token = take_token(cursor_, Dialect::kPgn);
      line_start = token.kind == Token::Kind::kLineEnd;
      if (token.kind == Token::Kind::kResult && !collector.in_variation() && ends_game()) {
        if (!draft.ending) draft.ending = parse_ending(token.text);
        break;
      }
      if (!collector.in_variation()) seats.add(token);
      collector.add(token);
      if (draft.past_limit()) break;
    }
    collector.finish();
    return seats;
  }

  // What looks like a result may be a mark on a move, when more moves follow it.
  bool ends_game() const {
    Cursor ahead = cursor_;
    ahead.skip_space();
    const Token token = take_token(ahead, Dialect::kPgn);
    const bool numbered = token.kind == Token::Kind::kNumber && token.number > 1;
    return !(numbered ? take_token(ahead, Dialect::kPgn) : token).is_move();
  }
};

}  // namespace

bool at_pgn_tag(Cursor cursor) {
  cursor.skip_blanks();
  if (!cursor.take('[')) return false;
  cursor.skip_blanks();
  if (cursor.take_while(is_alphanumeric).empty()) return false;
  cursor.skip_blanks();
  return cursor.peek() == '"';
}

std::unique_ptr<Parser> pgn_parser(std::string_view text) {
  return std::make_unique<PgnParser>(text);
}

}  // namespace flipfive::records
