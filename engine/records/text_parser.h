// The base of the text formats' parsers. It shows them only as much text as one game may take, so
// that no step of reading is long, whatever the file holds.
#pragma once

#include <optional>
#include <string_view>

#include "records/cursor.h"
#include "records/draft.h"

namespace flipfive::records {

class TextParser : public Parser {
 public:
  explicit TextParser(std::string_view text) : rest_(text) {}

  std::optional<Draft> next() final;

 protected:
  /// Takes the next game from `cursor_`.
  virtual std::optional<Draft> take_game() = 0;

  Cursor cursor_{""};

 private:
  std::string_view rest_;
};

}  // namespace flipfive::records
