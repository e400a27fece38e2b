// The words of a move list, as people type it and as PGN holds it.
#pragma once

#include <optional>
#include <string_view>

#include "records/cursor.h"
#include "records/draft.h"

namespace flipfive::records {

struct Token {
  enum class Kind : uint8_t {
    kLineEnd,  // or the end of the text
    kStep,     // a move, a pass, or something short that may be a mistyped move
    kColour,
    kNumber,
    kResult,
    kComment,
    kOpen,
    kClose,
    kWord,
  };
  Kind kind = Kind::kLineEnd;
  std::string_view text;
  Step::Kind step = Step::Kind::kMove;
  Place place;
  Side colour = Side::kBlack;
  int number = 0;

  bool is_move() const { return kind == Kind::kStep && step == Step::Kind::kMove; }
};

/// In PGN, brackets hold variations and `;` begins a comment. In a typed list, brackets hold a
/// remark and `;` separates moves.
enum class Dialect : uint8_t { kTyped, kPgn };

Token take_token(Cursor& cursor, Dialect dialect);
/// A name such as `d3`.
std::optional<Place> take_point_name(Cursor& cursor);
/// From `1-0`, `1/2-1/2` or `47-17`, Black first, or from `B+4` or `W+R`.
std::optional<Ending> parse_ending(std::string_view text);

/// What one line holds, which tells moves from titles and one game from the next.
struct LineSummary {
  bool blank = true;
  bool is_moves = false;
  bool begins_with_move = false;
  bool numbered_from_one = false;
  bool ends_with_result = false;
  int moves = 0;
};

/// Takes the line and its end.
LineSummary summarise_line(Cursor& cursor, Dialect dialect);

/// Adds tokens to a draft. Words are harmless before the first move and after the last, but a word
/// between moves is an error, because it may be a move.
class StepCollector {
 public:
  explicit StepCollector(Draft& draft) : draft_(draft) {}

  void add(const Token& token);
  bool in_variation() const { return !resume_at_.empty(); }
  /// Marks a variation that was never closed.
  void finish();

 private:
  void add_step(Step step);

  Draft& draft_;
  int last_ = 0;
  std::vector<int> resume_at_;
  std::string_view stray_word_;
};

}  // namespace flipfive::records
