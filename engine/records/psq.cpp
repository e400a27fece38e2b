// Piskvork's format. Its footer never says who won, so the result comes from the board.
#include <utility>

#include "records/fields.h"
#include "records/formats.h"
#include "records/rule_names.h"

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

class PsqParser final : public Parser {
 public:
  explicit PsqParser(std::string_view text) : cursor_(text) {}

  std::optional<Draft> next() override {
    while (!cursor_.done() && !at_psq_header(cursor_)) cursor_.take_line();
    if (cursor_.done()) return std::nullopt;
    const Header header = *parse_header(Cursor(cursor_.take_line()));
    Draft draft{.format = Format::kPsq};
    Footer footer;
    for (int last = 0; !cursor_.done() && !at_psq_header(cursor_) && !draft.refusal;) {
      const std::string_view line = cursor_.take_line();
      const auto place = parse_move(Cursor(line));
      if (!place) {
        footer.add(line);
      } else if (!footer.has_code) {
        // What seemed the footer's first line was a damaged move.
        if (!footer.names.empty()) {
          last = draft.add(last, {.kind = Step::Kind::kUnreadable, .text = footer.names.front()});
          footer.names.clear();
        }
        last = draft.add(last, {.place = *place, .text = line});
      }
    }
    if (footer.names.size() > 2) {
      draft.add(static_cast<int>(draft.steps.size()) - 1,
                {.kind = Step::Kind::kUnreadable, .text = footer.names.front()});
    }
    if (footer.names.size() >= 2) {
      draft.details.black = parse_name(footer.names[footer.names.size() - 2]);
      draft.details.white = parse_name(footer.names.back());
      if (header.second_player_starts) std::swap(draft.details.black, draft.details.white);
    } else if (!footer.names.empty() && is_digit(footer.names.front().front())) {
      draft.add(static_cast<int>(draft.steps.size()) - 1,
                {.kind = Step::Kind::kUnreadable, .text = footer.names.front()});
    }
    draft.illegal_move_loses = !footer.rule.empty();
    set_row_rules(draft, header.width, header.height, footer.rule);
    return draft;
  }

 private:
  // Two names, a code, and in Gomocup's files `1,Renju`; each may be missing.
  struct Footer {
    std::vector<std::string_view> names;
    std::string_view rule;
    bool has_code = false;

    void add(std::string_view line) {
      Cursor cursor(line);
      take_separator(cursor);
      if (cursor.done()) return;
      const auto number = cursor.take_signed_number();
      const bool separated = take_separator(cursor);
      if (number && *number <= 2 && cursor.done()) {
        has_code = true;
      } else if (number && *number <= 2 && separated && cursor.rest().size() > 3 && rule.empty()) {
        rule = cursor.rest();
      } else if (!has_code && names.size() <= 2) {
        names.push_back(line);
      }
    }
  };

  Cursor cursor_;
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
