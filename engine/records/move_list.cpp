// Typed move lists, board strings and OBF. Nothing marks where one game ends, so the layout is
// worked out from repeated points: one game never plays a point twice.
#include <bitset>
#include <utility>

#include "records/board_text.h"
#include "records/fields.h"
#include "records/formats.h"
#include "records/move_text.h"
#include "records/text_parser.h"

namespace flipfive::records {

namespace {

constexpr int kMaxPoints = kMaxSide * kMaxSide;

/// What parts two games, besides a board, a result and numbering that begins again.
enum class Layout : uint8_t { kNothing, kParagraphs, kLines };

class RepeatCounter {
 public:
  void add_line(Cursor line) {
    int moves = 0;
    for (Token token; moves_ <= kMaxPoints;) {
      token = take_token(line, Dialect::kTyped);
      if (token.kind == Token::Kind::kLineEnd) break;
      if (!token.is_move()) continue;
      const int point = token.place.col * kMaxSide + token.place.row % kMaxSide;
      if (moves_++ == 0) first_point_ = point;
      if (moves++ == 0 && point != first_point_) lines_begin_alike_ = false;
      repeats_ += seen_[point] ? 1 : 0;
      seen_[point] = true;
    }
    if (moves < 2) lines_begin_alike_ = false;
    ++lines_;
  }

  bool has_seen_enough() const { return moves_ > kMaxPoints; }
  /// A repeat or two is a slip of the hand, which must be reported and not read as a new game.
  bool several_games() const {
    return lines_ > 1 && (lines_begin_alike_ || (repeats_ >= 3 && repeats_ * 10 >= moves_));
  }

 private:
  std::bitset<kMaxPoints> seen_;
  int lines_ = 0;
  int moves_ = 0;
  int repeats_ = 0;
  int first_point_ = 0;
  bool lines_begin_alike_ = true;
};

void add_heading(Details& details, Cursor line) {
  line.skip_blanks();
  if (line.take("black:")) {
    details.black = clean_name(line.rest());
  } else if (line.take("white:")) {
    details.white = clean_name(line.rest());
  } else if (line.take("date:")) {
    details.date = clean_date(line.rest());
  } else if (line.take("event:") || details.event.empty()) {
    details.event = clean_name(line.rest());
  }
}

class MoveListParser final : public TextParser {
 public:
  MoveListParser(std::string_view text, std::optional<Variant> expected)
      : TextParser(text), expected_(expected) {}

  std::optional<Draft> take_game() override {
    Draft draft{.knowledge = Knowledge::kNothing, .variants = {}};
    if (!find_game(draft)) return std::nullopt;
    if (draft.refusal) {
      cursor_.take_line();
      return draft;
    }
    if (draft.start) {
      layout_ = Layout::kNothing;
      take_scores(draft);
    } else {
      if (layout_ == Layout::kNothing && holds_several_games()) layout_ = Layout::kParagraphs;
      if (layout_ == Layout::kParagraphs && holds_several_games()) layout_ = Layout::kLines;
    }
    take_moves(draft);
    if (draft.steps.size() == 1 && draft.start) draft.format = Format::kPosition;
    return draft;
  }

 private:
  // Moves on to the first line of moves or past a board, and keeps the title on the way.
  bool find_game(Draft& draft) {
    while (!cursor_.done()) {
      if (auto board = take_board(cursor_, expected_)) {
        if (*board) {
          draft.start = std::move(**board);
        } else {
          draft.refuse("bad-board", std::move(board->error()));
        }
        return true;
      }
      Cursor below = cursor_;
      const LineSummary line = summarise_line(below, Dialect::kTyped);
      if (line.is_moves && line.moves > 0) return true;
      if (!line.blank) {
        if (holds_first_move(line, below)) return true;
        add_heading(draft.details, Cursor(below.since(cursor_)));
      }
      cursor_ = below;
    }
    return false;
  }

  // A mistyped move, or a label and a move, above further moves.
  bool holds_first_move(const LineSummary& line, Cursor below) const {
    const bool labelled = line.moves == 1 && below.since(cursor_).contains(':');
    if (!line.is_moves && !labelled) return false;
    const LineSummary next = summarise_line(below, Dialect::kTyped);
    return next.begins_with_move && (line.is_moves || next.moves == 1);
  }

  // OBF's `; G8:+18; H1:+12;`, which are values and not a line of play.
  void take_scores(Draft& draft) {
    Cursor below = cursor_;
    if (!below.take(';')) return;
    const std::string_view scores = below.take_while([](char c) { return c != '\n'; });
    if (!scores.contains(':')) return;
    cursor_ = below;
    draft.add_comment(0, scores);
    if (std::cmp_equal(draft.start->cells.size(), Variant{}.size())) {
      draft.knowledge = Knowledge::kRules;
      draft.variants = {Variant{}};
    }
  }

  // Calls `visit(line, has_moves)` for each line of the game that begins at `cursor` under the
  // present layout, while it returns true. Returns whether the text itself marked the game's end.
  template <class Visit>
  bool walk_game(Cursor& cursor, Visit visit) const {
    int moves = 0;
    for (bool first = true; !cursor.done(); first = false) {
      Cursor below = cursor;
      if (!first && take_board(below, expected_)) return true;
      const Cursor start = below;
      const LineSummary line = summarise_line(below, Dialect::kTyped);
      if (line.numbered_from_one && line.is_moves && moves > 2) return true;
      const bool has_moves = line.is_moves || line.begins_with_move || (first && line.moves > 0);
      if (!first && !has_moves && layout_ == Layout::kParagraphs) return false;
      cursor = below;
      moves += line.moves;
      if (!visit(start, has_moves)) return false;
      if (has_moves && line.ends_with_result) return true;
      if (layout_ == Layout::kLines) return false;
    }
    return true;
  }

  bool holds_several_games() const {
    RepeatCounter counter;
    Cursor ahead = cursor_;
    walk_game(ahead, [&](Cursor line, bool has_moves) {
      if (has_moves) counter.add_line(line);
      return !counter.has_seen_enough();
    });
    return counter.several_games();
  }

  void take_moves(Draft& draft) {
    StepCollector collector(draft);
    std::optional<Cursor> text_below;  // the next game's title, unless more moves follow
    const bool marked_end = walk_game(cursor_, [&](Cursor line, bool has_moves) {
      if (has_moves || (!text_below && draft.steps.size() == 1)) {
        text_below.reset();
      } else if (!text_below) {
        text_below = line;
      }
      take_line(line, has_moves, draft, collector);
      return !draft.refusal;
    });
    if (text_below && !cursor_.done()) cursor_ = *text_below;
    if (marked_end) layout_ = Layout::kNothing;
  }

  static void take_line(Cursor line, bool has_moves, Draft& draft, StepCollector& collector) {
    while (!draft.refusal) {
      Token token = take_token(line, Dialect::kTyped);
      if (token.kind == Token::Kind::kLineEnd) return;
      if (token.kind == Token::Kind::kResult) draft.ending = parse_ending(token.text);
      const bool like_move = token.kind == Token::Kind::kStep && token.step != Step::Kind::kPass &&
                             token.step != Step::Kind::kFiller;
      if (like_move && !has_moves) token.kind = Token::Kind::kWord;
      if (token.is_move()) draft.ending.reset();
      collector.add(token);
    }
  }

  std::optional<Variant> expected_;
  Layout layout_ = Layout::kNothing;
};

}  // namespace

std::unique_ptr<Parser> move_list_parser(std::string_view text, std::optional<Variant> expected) {
  return std::make_unique<MoveListParser>(text, expected);
}

}  // namespace flipfive::records
