// Gomocup's opening files.
#include "records/formats.h"
#include "records/rule_names.h"
#include "records/text_parser.h"

namespace flipfive::records {

namespace {

std::optional<Place> take_offset(Cursor& cursor) {
  const auto take_field = [&] {
    const auto number = cursor.take_signed_number();
    cursor.skip_blanks();
    cursor.take(',');
    cursor.skip_blanks();
    return number;
  };
  const auto col = take_field();
  const auto row = take_field();
  if (!col || !row) return std::nullopt;
  return Place{Place::Origin::kCentre, *col, *row};
}

class OffsetsParser final : public TextParser {
 public:
  using TextParser::TextParser;

  std::optional<Draft> take_game() override {
    cursor_.skip_space();
    if (cursor_.done()) return std::nullopt;
    Draft draft{.knowledge = Knowledge::kNothing, .variants = five_in_a_row(15, 15)};
    draft.variants.push_back(five_in_a_row(20, 20).front());
    Cursor line(cursor_.take_line());
    while (!line.done() && !draft.refusal) {
      const Cursor from = line;
      const auto place = take_offset(line);
      if (!place) {
        draft.append({.kind = Step::Kind::kUnreadable, .text = from.rest()});
        break;
      }
      draft.append({.place = *place, .text = line.since(from)});
    }
    return draft;
  }
};

}  // namespace

bool at_offsets(Cursor cursor) {
  cursor.skip_space();
  Cursor first = cursor;
  if (!first.take_signed_number() || first.peek() != ',') return false;
  int pairs = 0;
  for (; !cursor.at_line_end(); ++pairs) {
    if (!take_offset(cursor)) return false;
  }
  return pairs > 1;
}

std::unique_ptr<Parser> offsets_parser(std::string_view text) {
  return std::make_unique<OffsetsParser>(text);
}

}  // namespace flipfive::records
