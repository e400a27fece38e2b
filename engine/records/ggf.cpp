// The Generic Game Server's format.
#include <algorithm>

#include "records/board_text.h"
#include "records/fields.h"
#include "records/formats.h"
#include "records/move_text.h"
#include "records/properties.h"
#include "records/text_parser.h"

namespace flipfive::records {

namespace {

// `d3/eval/seconds`
Step parse_move(std::string_view value, Side side) {
  Step step{
      .kind = Step::Kind::kUnreadable, .text = value.substr(0, value.find('/')), .side = side};
  Cursor cursor(step.text);
  const Token token = take_token(cursor, Dialect::kTyped);
  cursor.skip_space();
  if (token.kind == Token::Kind::kStep && cursor.done()) {
    step.kind = token.step;
    step.place = token.place;
  }
  return step;
}

// Black's lead. A suffix such as `:r` marks a resignation or a timeout, whose number is no score.
std::optional<Ending> parse_result(std::string_view value) {
  Cursor cursor(value);
  const auto lead = cursor.take_signed_number();
  if (!lead) return std::nullopt;
  Ending ending = Ending::from_margin(*lead);
  if (value.contains(':')) ending.score.reset();
  return ending;
}

// The size, then letters: `s` for two boards at once and `r` for a random start change no rule.
void check_type(Draft& draft, std::string_view value) {
  const std::string type = keyword(value);
  Cursor cursor(type);
  cursor.take('s');
  const std::string name = "the game type " + quote(value);
  if (cursor.take_number() != 8) draft.refuse("unsupported", name + " is not on an 8x8 board");
  if (type.contains('k')) draft.refuse("unsupported", name + " has komi, which is not supported");
  if (type.contains('a')) draft.refuse("unsupported", name + " is anti-Othello");
}

void set_board(Draft& draft, std::string_view value) {
  Cursor cursor(value);
  cursor.skip_space();
  if (cursor.take_number() != 8) return draft.refuse("unsupported", "its board is not 8x8");
  cursor.skip_space();
  const auto board = take_board(cursor, std::nullopt);
  if (board && *board) {
    draft.start = **board;
  } else {
    draft.refuse("bad-board", board ? board->error() : "BO holds no board");
  }
}

void apply_property(Draft& draft, std::string_view name, std::string_view value) {
  if (name == "B") {
    draft.append(parse_move(value, Side::kBlack));
  } else if (name == "W") {
    draft.append(parse_move(value, Side::kWhite));
  } else if (name == "PB") {
    draft.details.black = clean_name(unescaped(value));
  } else if (name == "PW") {
    draft.details.white = clean_name(unescaped(value));
  } else if (name == "PC") {
    draft.details.event = clean_name(unescaped(value));
  } else if (name == "DT") {
    draft.details.date = clean_date(unescaped(value));
  } else if (name == "RE") {
    draft.ending = parse_result(value);
  } else if (name == "TY") {
    check_type(draft, value);
  } else if (name == "BO") {
    set_board(draft, value);
  } else if (name == "C") {
    draft.add_comment(static_cast<int>(draft.steps.size()) - 1, unescaped(value));
  }
}

class GgfParser final : public TextParser {
 public:
  explicit GgfParser(const Text& text) : TextParser(text.utf8), damaged_(text.damaged) {}

  std::optional<Draft> take_game() override {
    if (!find_game_tree(cursor_)) return std::nullopt;
    cursor_.take();
    Draft draft{.format = Format::kGgf};
    if (const auto fault = take_properties(draft)) draft.append(*fault);
    return draft;
  }

 private:
  std::optional<Step> take_properties(Draft& draft) {
    while (true) {
      cursor_.take_while([](char c) { return is_space(c) || c == ';'; });
      if (cursor_.take(')') || draft.past_limit()) return std::nullopt;
      const Cursor from = cursor_;
      const std::string name = take_property_name(cursor_);
      cursor_.skip_space();
      if (cursor_.done() || cursor_.peek() == '(') return Step{.kind = Step::Kind::kTruncated};
      if (cursor_.peek() != '[' || name.empty()) {
        return Step{.kind = Step::Kind::kUnreadable, .text = from.rest()};
      }
      const auto value = take_property_value(cursor_, damaged_);
      if (!value) return Step{.kind = Step::Kind::kTruncated};
      apply_property(draft, name, *value);
    }
  }

  bool damaged_;
};

std::string result_text(const std::optional<Ending>& ending) {
  if (!ending) return "?";
  if (!ending->winner) return "+0.000";
  const std::string sign = ending->winner == Side::kBlack ? "+" : "-";
  if (!ending->score) return sign + "64.000:r";
  return sign + std::to_string(64 - 2 * std::ranges::min(*ending->score)) + ".000";
}

std::string board_text(const Position& position) {
  std::string cells = position.text();
  std::ranges::replace(cells, 'X', '*');
  std::string text = "8";
  for (size_t row = 0; row < 8; ++row) text += " " + cells.substr(row * 8, 8);
  return text + cells.substr(64);
}

}  // namespace

bool at_ggf_game(Cursor cursor) {
  cursor.take_while([](char c) { return !is_letter(c); });
  while (is_letter(cursor.peek())) {
    const std::string name = take_property_name(cursor);
    if (name == "BO" || name == "TY") return true;
    if (cursor.peek() != '[') return false;
    const auto value = take_property_value(cursor, false);
    if (name == "GM") return value && keyword(*value) == "othello";
    cursor.skip_space();
  }
  return false;
}

std::unique_ptr<Parser> ggf_parser(const Text& text) { return std::make_unique<GgfParser>(text); }

std::string write_ggf(const Record& record) {
  const Details& details = record.details;
  std::string text =
      "(;GM[Othello]" + property("PC", details.event) + property("DT", details.date) +
      property("PB", details.black) + property("PW", details.white) + "TY[8]" +
      property("RE", result_text(record.ending)) + property("BO", board_text(record.start));
  const auto letter = [](Side side) { return side == Side::kBlack ? "B" : "W"; };
  Side turn = record.start.turn;
  for (int node = 1; node <= record.length; ++node) {
    const Move move = record.nodes[node].move;
    if (move.side != turn) text += property(letter(turn), "PA");
    text += property(letter(move.side), record.variant.point_name(move.point));
    turn = opponent(move.side);
  }
  return text + ";)\n";
}

}  // namespace flipfive::records
