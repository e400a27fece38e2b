// Piskvork's format. Its footer never says who won, so the result comes from the board.
#include <utility>

#include "records/fields.h"
#include "records/formats.h"
#include "records/rule_names.h"
#include "records/text_parser.h"

namespace flipfive::records {

namespace {

struct Header {
  int width = 0;
  int height = 0;
  bool second_player_starts = false;
};

// A spreadsheet may have changed the commas.
bool take_separator(Cursor& cursor) {
  const auto separates = [](char c) { return c == ',' || c == ';' || c == ' ' || c == '"'; };
  return !cursor.take_while(separates).empty();
}

// `Piskvorky 20x20, 11:11, 0`
std::optional<Header> parse_header(Cursor cursor) {
  take_separator(cursor);
  if (!cursor.take("piskvork")) return std::nullopt;
  cursor.take_while([](char c) { return is_letter(c) || c == ' '; });
  const auto width = cursor.take_number();
  const auto height = cursor.take("x") ? cursor.take_number() : std::nullopt;
  if (!width || !height) return std::nullopt;
  take_separator(cursor);
  cursor.take_while([](char c) { return is_digit(c) || c == ':'; });
  take_separator(cursor);
  return Header{*width, *height, cursor.take_number() == 1};
}

// `x,y,ms`
std::optional<Place> parse_move(Cursor line) {
  take_separator(line);
  const auto x = line.take_signed_number();
  const auto y = take_separator(line) ? line.take_signed_number() : std::nullopt;
  if (!x || !y || !(line.done() || take_separator(line))) return std::nullopt;
  return Place{Place::Origin::kTopLeft, *x - 1, *y - 1};
}

// A name that could be taken for a move, a code or a header is written in quotes.
std::string name_line(const std::string& name) {
  if (name.empty()) return "?";
  const char first = Cursor(name).peek();
  const bool plain =
      (is_letter(first) || first == Cursor::kForeign) && !at_psq_header(Cursor(name));
  return plain ? name : "'" + name + "'";
}

std::string parse_name(std::string_view line) {
  const bool quoted = line.size() >= 2 && line.starts_with('\'') && line.ends_with('\'');
  return clean_name(quoted ? line.substr(1, line.size() - 2) : line);
}

// Two names, a code, and in Gomocup's files `1,Renju`; each may be missing.
class Footer {
 public:
  void add(std::string_view line) {
    Cursor cursor(line);
    take_separator(cursor);
    if (cursor.done()) return;
    const auto number = cursor.take_signed_number();
    const bool separated = take_separator(cursor);
    if (number && *number <= 2 && cursor.done()) {
      has_code_ = true;
    } else if (number && *number <= 2 && separated && cursor.rest().size() > 3 && rule_.empty()) {
      rule_ = cursor.rest();
    } else if (!has_code_ && names_.size() <= 2) {
      names_.push_back(line);
    }
  }

  /// Moves that follow a supposed name show that it was a damaged move.
  void add_move(Draft& draft, Step move) {
    if (has_code_) return;
    if (!names_.empty()) add_damaged_move(draft);
    names_.clear();
    draft.append(move);
  }

  void apply(Draft& draft, const Header& header) const {
    if (names_.size() > 2 || (names_.size() == 1 && is_digit(names_.front().front()))) {
      add_damaged_move(draft);
    }
    if (names_.size() >= 2) {
      draft.details.black = parse_name(names_[names_.size() - 2]);
      draft.details.white = parse_name(names_.back());
      if (header.second_player_starts) std::swap(draft.details.black, draft.details.white);
    }
    draft.illegal_move_loses = !rule_.empty();
    set_row_rules(draft, header.width, header.height, rule_);
  }

 private:
  void add_damaged_move(Draft& draft) const {
    draft.append({.kind = Step::Kind::kUnreadable, .text = names_.front()});
  }

  std::vector<std::string_view> names_;
  std::string_view rule_;
  bool has_code_ = false;
};

class PsqParser final : public TextParser {
 public:
  using TextParser::TextParser;

  std::optional<Draft> take_game() override {
    while (!cursor_.done() && !at_psq_header(cursor_)) cursor_.take_line();
    if (cursor_.done()) return std::nullopt;
    const Header header = *parse_header(Cursor(cursor_.take_line()));
    Draft draft{.format = Format::kPsq};
    Footer footer;
    while (!cursor_.done() && !at_psq_header(cursor_) && !draft.refusal) {
      const std::string_view line = cursor_.take_line();
      if (const auto place = parse_move(Cursor(line))) {
        footer.add_move(draft, {.place = *place, .text = line});
      } else {
        footer.add(line);
      }
    }
    footer.apply(draft, header);
    return draft;
  }
};

}  // namespace

bool at_psq_header(Cursor cursor) { return parse_header(cursor).has_value(); }

std::unique_ptr<Parser> psq_parser(std::string_view text) {
  return std::make_unique<PsqParser>(text);
}

std::string write_psq(const Record& record) {
  const int width = record.variant.width;
  std::string text = "Piskvorky " + std::to_string(width) + "x" +
                     std::to_string(record.variant.height) + ", 0:0, 0\r\n";
  for (int node = 1; node <= record.length; ++node) {
    const Point point = record.nodes[node].move.point;
    text += std::to_string(point % width + 1) + "," + std::to_string(point / width + 1) + ",0\r\n";
  }
  return text + name_line(record.details.black) + "\r\n" + name_line(record.details.white) +
         "\r\n-1\r\n0," + rule_name(record.variant) + "\r\n";
}

}  // namespace flipfive::records
