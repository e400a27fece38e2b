#include "records/replay.h"

#include <utility>

#include "games/make_game.h"
#include "records/fields.h"

namespace flipfive::records {

namespace {

struct Fault {
  const char* reason;
  const char* text;
};

class Replay {
 public:
  Replay(const Draft& draft, Game& game)
      : draft_(draft),
        game_(game),
        record_{.format = draft.format,
                .variant = game.variant(),
                .start = game.start(),
                .details = draft.details,
                .ending = draft.ending} {
    record_.nodes.reserve(draft.steps.size());
    if (!game.variant().is_othello() && record_.ending) record_.ending->score.reset();
  }

  // Depth first without recursion: a line of passes can be as long as the file.
  Record run() && {
    copy_note(draft_.steps.front());
    int index = draft_.steps.front().first_child;
    if (index == 0) end_main_line();
    while (index != 0) {
      const Step& step = draft_.steps[index];
      const bool accepted = enter(step);
      if (accepted && step.first_child != 0) {
        index = step.first_child;
        continue;
      }
      end_main_line();
      index = back_up(index, accepted);
    }
    return std::move(record_);
  }

 private:
  // Takes moves back as far as the next variation and returns its first step, or 0 at the end.
  int back_up(int index, bool entered) {
    int fork = index;
    while (fork != 0 && draft_.steps[fork].next_sibling == 0) fork = draft_.steps[fork].parent;
    if (fork == 0) return 0;
    const int stop = draft_.steps[fork].parent;
    for (int at = entered ? index : draft_.steps[index].parent; at != stop;) {
      leave(draft_.steps[at]);
      at = draft_.steps[at].parent;
    }
    return draft_.steps[fork].next_sibling;
  }

  bool enter(const Step& step) {
    const Point point = step.place.on(game_.variant());
    const Side side = game_.turn();
    if (const auto fault = play(step, point)) {
      report(step, point, *fault);
      return false;
    }
    if (step.kind == Step::Kind::kMove) {
      record_.nodes.push_back({{point, side}, node_});
      node_ = static_cast<int>(record_.nodes.size()) - 1;
    }
    copy_note(step);
    return true;
  }

  void leave(const Step& step) {
    if (step.kind != Step::Kind::kMove) return;
    game_.undo();
    node_ = record_.nodes[node_].parent;
  }

  std::optional<Fault> play(const Step& step, Point point) {
    switch (step.kind) {
      case Step::Kind::kMove:
        if (step.side && step.side != game_.turn() && !game_.outcome()) {
          return Fault{"out-of-turn", "is played out of turn"};
        }
        if (const Refusal refusal = game_.play(point); refusal != Refusal::kNone) {
          return Fault{refusal_name(refusal), refusal_text(refusal)};
        }
        return std::nullopt;
      case Step::Kind::kFiller:
        if (!game_.variant().is_othello()) return std::nullopt;
        [[fallthrough]];
      case Step::Kind::kPass:
        if (game_.outcome() || (game_.passed() && step.side != game_.turn())) return std::nullopt;
        return Fault{"pass", "is a pass, but there is a legal move"};
      case Step::Kind::kUnreadable:
        return Fault{"unreadable", "is not a move"};
      case Step::Kind::kTruncated:
        return Fault{"truncated", "is missing, because the record is cut short"};
      case Step::Kind::kSetup:
        return Fault{"unsupported", "adds or removes stones in the middle of the game"};
    }
    std::unreachable();
  }

  void report(const Step& step, Point point, Fault fault) {
    if (record_.error) return;
    const bool is_move = step.kind == Step::Kind::kMove;
    Problem problem{.reason = fault.reason, .move = static_cast<int>(game_.moves().size()) + 1};
    const std::string shown = is_move ? name_of(step, point) : quoted_word(step.text);
    problem.point = shown.starts_with('"') ? shown.substr(1, shown.size() - 2) : shown;
    problem.message = "move " + std::to_string(problem.move) +
                      (in_main_line_ ? "" : " of a variation") +
                      (shown.empty() ? "" : " (" + shown + ")") + " " + fault.text;
    const bool forfeits = problem.reason == "forbidden" || (draft_.illegal_move_loses && is_move);
    if (forfeits && in_main_line_ && step.first_child == 0 && !record_.ending && !game_.outcome()) {
      record_.ending = Ending{.winner = opponent(game_.turn())};
    }
    record_.error = std::move(problem);
  }

  std::string name_of(const Step& step, Point point) const {
    if (point != kNoPoint) return game_.variant().point_name(point);
    if (step.place.origin != Place::Origin::kName) return quoted_word(step.text);
    const char col = step.place.col < 0 ? '?' : static_cast<char>('a' + step.place.col);
    return col + std::to_string(step.place.row);
  }

  static std::string quoted_word(std::string_view text) {
    return text.empty() ? "" : clean_name(quote(text));
  }

  void copy_note(const Step& step) {
    if (step.note < 0) return;
    const Note& note = draft_.notes[step.note];
    Node& node = record_.nodes[node_];
    append_comment(node.comment, note.comment);
    for (const auto& [place, text] : note.labels) {
      const Point point = place.on(game_.variant());
      if (point != kNoPoint) node.labels.push_back({point, text});
    }
  }

  void end_main_line() {
    if (!std::exchange(in_main_line_, false)) return;
    record_.length = node_;
    if (!record_.ending) record_.ending = Ending::on_board(game_);
  }

  const Draft& draft_;
  Game& game_;
  Record record_;
  int node_ = 0;
  bool in_main_line_ = true;
};

}  // namespace

Record replay(const Draft& draft, const Variant& variant) {
  const Position start = draft.start ? *draft.start : Position::initial(variant);
  if (std::cmp_not_equal(start.cells.size(), variant.size())) {
    return refused_record(draft, {"bad-board", "its board is not that of " + variant.name()});
  }
  const auto game = make_game(variant, start);
  if (!game) return refused_record(draft, {"bad-board", game.error()});
  return Replay(draft, **game).run();
}

Record refused_record(const Draft& draft, Problem problem) {
  return {.format = draft.format,
          .start = Position::initial(Variant{}),
          .details = draft.details,
          .error = std::move(problem)};
}

}  // namespace flipfive::records
