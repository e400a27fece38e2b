#include "records/text_parser.h"

#include <string>

namespace flipfive::records {

std::optional<Draft> TextParser::next() {
  const std::string_view shown = rest_.substr(0, kMaxGameBytes);
  cursor_ = Cursor(shown);
  std::optional<Draft> draft = take_game();
  rest_.remove_prefix(shown.size() - cursor_.rest().size());
  if (cursor_.done() && !rest_.empty()) {
    draft.emplace().refuse("too-large",
                           "it is longer than " + std::to_string(kMaxGameBytes >> 20) + " MiB");
  }
  return draft;
}

}  // namespace flipfive::records
