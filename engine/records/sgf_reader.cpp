// SGF. Gomoku programs put almost any number in GM, so every game but Othello is k in a row.
#include <algorithm>
#include <utility>

#include "records/board_text.h"
#include "records/fields.h"
#include "records/formats.h"
#include "records/move_text.h"
#include "records/properties.h"
#include "records/rule_names.h"
#include "records/text_parser.h"

namespace flipfive::records {

namespace {

constexpr int kOthello = 2;

// PlayStrategy quotes the values of the root node.
std::string_view unquoted(std::string_view value) {
  const bool quoted = value.size() >= 2 && value.starts_with('"') && value.ends_with('"');
  return quoted ? value.substr(1, value.size() - 2) : value;
}

// Two letters, or a name as Edax writes.
std::optional<Place> take_place(Cursor& cursor) {
  cursor.skip_space();
  if (const auto named = take_point_name(cursor)) return named;
  if (!is_letter(cursor.peek()) || !is_letter(cursor.peek_second())) return std::nullopt;
  const int col = lower(cursor.take()) - 'a';
  return Place{Place::Origin::kTopLeft, col, lower(cursor.take()) - 'a'};
}

std::optional<Ending> parse_result(std::string_view value) {
  const std::string result = keyword(value);
  if (result == "0" || result == "draw" || result == "jigo") return Ending{};
  return parse_ending(result);
}

// Gathers one game's properties, which may come in any order.
class SgfGame {
 public:
  int last = 0;  // the step that the next move follows
  Draft draft{.format = Format::kSgf};

  void apply(std::string_view name, std::string_view value) {
    if (name == "B" || name == "W") {
      add_move(name == "B" ? Side::kBlack : Side::kWhite, value);
    } else if (name == "C" || name == "GC") {
      draft.add_comment(last, unescaped(value));
    } else if (name == "LB") {
      add_label(value);
    } else if (name == "AB" || name == "AW" || name == "AE") {
      add_stones(name == "AB" ? Cell::kBlack : name == "AW" ? Cell::kWhite : Cell::kEmpty, value);
    } else {
      apply_heading(name, quoted_ ? unquoted(value) : value);
    }
  }

  void add_fault(Step::Kind kind, std::string_view text = {}) {
    last = draft.add(last, {.kind = kind, .text = text});
  }

  Draft finish() && {
    const int width = width_.value_or(othello_ ? 8 : 15);
    const int height = height_.value_or(width);
    if (has_komi_ && !othello_ && width != 15) {
      draft.refuse("unsupported", "it has komi, so it is a game of Go");
    } else if (!othello_) {
      set_row_rules(draft, width, height, rule_);
    } else if (width != 8 || height != 8) {
      draft.refuse("unsupported", "its board is not 8x8");
    }
    if (draft.details.event.empty()) draft.details.event = game_name_;
    if (draft.refusal) return std::move(draft);
    set_start(draft.variants.front());
    mark_passes(draft.variants.front());
    return std::move(draft);
  }

 private:
  void apply_heading(std::string_view name, std::string_view value) {
    if (name == "GM" || name == "FF") quoted_ = quoted_ || unquoted(value) != value;
    if (name == "GM") othello_ = Cursor(unquoted(value)).take_number() == kOthello;
    if (name == "SZ") set_size(unquoted(value));
    if (name == "KM") has_komi_ = value.find_first_of("123456789") != std::string_view::npos;
    if (name == "RU") rule_ = value;
    if (name == "IP") initial_position_ = value;
    if (name == "PB") draft.details.black = clean_name(unescaped(value));
    if (name == "PW") draft.details.white = clean_name(unescaped(value));
    if (name == "EV") draft.details.event = clean_name(unescaped(value));
    if (name == "GN") game_name_ = clean_name(unescaped(value));
    if (name == "DT") draft.details.date = clean_date(unescaped(value));
    if (name == "RE") draft.ending = parse_result(value);
    if (name == "PL" && draft.steps.size() == 1) {
      turn_ = keyword(value).starts_with('w') || value == "2" ? Side::kWhite : Side::kBlack;
    }
  }

  void set_size(std::string_view value) {
    Cursor cursor(value);
    cursor.skip_space();
    width_ = cursor.take_number().value_or(0);
    if (cursor.take(':')) height_ = cursor.take_number().value_or(0);
  }

  void add_move(Side side, std::string_view value) {
    if (!turn_) turn_ = side;
    Cursor cursor(value);
    const auto place = take_place(cursor);
    cursor.skip_space();
    Step step{.place = place.value_or(Place{}), .text = value, .side = side};
    if (!place || !cursor.done()) {
      const std::string word = keyword(value);
      step.kind = word.empty() || word == "pass" ? Step::Kind::kPass : Step::Kind::kUnreadable;
    }
    last = draft.add(last, step);
  }

  void add_label(std::string_view value) {
    Cursor cursor(value);
    const auto place = take_place(cursor);
    if (!place || !cursor.take(':')) return;
    if (++labels_ > kMaxMovesInGame) {
      return draft.refuse("too-large",
                          "it has more than " + std::to_string(kMaxMovesInGame) + " labels");
    }
    draft.note(last).labels.emplace_back(*place, clean_comment(unescaped(cursor.rest())));
  }

  void add_stones(Cell cell, std::string_view value) {
    if (value.empty()) return;
    if (draft.steps.size() > 1) return add_fault(Step::Kind::kSetup, value);
    if (stones_.size() < size_t{4} * kMaxSide * kMaxSide) return stones_.push_back({cell, value});
    draft.refuse("too-large", "it sets up more stones than any board holds");
  }

  void set_start(const Variant& variant) {
    Position start = Position::initial(variant);
    // Its writers disagree about colours, except in Othello's usual start.
    if (!initial_position_.empty() && !initial_position_.starts_with("8/8/8/3pP3/3Pp3/8/8/8")) {
      Cursor cursor(initial_position_);
      const auto board = take_board(cursor, variant);
      if (!board || !*board || (*board)->cells.size() != start.cells.size()) {
        return draft.refuse("unsupported", "it starts from IP " + quote(initial_position_));
      }
      start = **board;
    }
    for (const auto& [cell, value] : stones_) {
      Cursor cursor(value);
      const Point from = take_place(cursor).value_or(Place{}).on(variant);
      const Point to = cursor.take(':') ? take_place(cursor).value_or(Place{}).on(variant) : from;
      if (from == kNoPoint || to == kNoPoint) {
        return draft.refuse("bad-board", "it sets up " + quote(value) + ", which is off the board");
      }
      for (int row = from / variant.width; row <= to / variant.width; ++row) {
        for (int col = from % variant.width; col <= to % variant.width; ++col) {
          start.cells[variant.point_at(row, col)] = cell;
        }
      }
    }
    start.turn = turn_.value_or(start.turn);
    draft.start = std::move(start);
  }

  // These spell a pass only on boards where they are no point.
  void mark_passes(const Variant& variant) {
    for (Step& step : draft.steps) {
      if (step.kind != Step::Kind::kMove || step.place.on(variant) != kNoPoint) continue;
      const std::string word = keyword(step.text);
      if (word == "tt" || (othello_ && word == "pa")) step.kind = Step::Kind::kPass;
    }
  }

  bool othello_ = false;
  bool quoted_ = false;
  bool has_komi_ = false;
  int labels_ = 0;
  std::optional<int> width_;
  std::optional<int> height_;
  std::optional<Side> turn_;
  std::string_view rule_;
  std::string_view initial_position_;
  std::string game_name_;
  std::vector<std::pair<Cell, std::string_view>> stones_;
};

class SgfParser final : public TextParser {
 public:
  explicit SgfParser(const Text& text) : TextParser(text.utf8), damaged_(text.damaged) {}

  std::optional<Draft> take_game() override {
    if (!find_game_tree(cursor_)) return std::nullopt;
    SgfGame game;
    std::vector<int> branch_points;
    do {
      cursor_.take_while([](char c) { return is_space(c) || c == ';'; });
      if (cursor_.done() || (!branch_points.empty() && at_next_game())) {
        game.add_fault(Step::Kind::kTruncated);
        break;
      }
      if (cursor_.take('(')) {
        branch_points.push_back(game.last);
        game.draft.check_nesting(branch_points.size());
      } else if (cursor_.take(')')) {
        game.last = branch_points.back();
        branch_points.pop_back();
      } else {
        take_property(game);
      }
    } while (!branch_points.empty() && !game.draft.refusal);
    return std::move(game).finish();
  }

 private:
  bool at_next_game() const {
    Cursor ahead = cursor_;
    return ahead.take("(;") && (ahead.take("gm[") || ahead.take("ff["));
  }

  void take_property(SgfGame& game) {
    const Cursor from = cursor_;
    const std::string name = take_property_name(cursor_);
    cursor_.skip_space();
    if (cursor_.done()) return;
    if (name.empty() || cursor_.peek() != '[') {
      cursor_.take_while([](char c) { return c != ';' && c != '(' && c != ')'; });
      return game.add_fault(Step::Kind::kUnreadable, cursor_.since(from));
    }
    for (; cursor_.peek() == '[' && !game.draft.refusal; cursor_.skip_space()) {
      if (const auto value = take_property_value(cursor_, damaged_)) game.apply(name, *value);
    }
  }

  bool damaged_;
};

}  // namespace

std::unique_ptr<Parser> sgf_parser(const Text& text) { return std::make_unique<SgfParser>(text); }

}  // namespace flipfive::records
