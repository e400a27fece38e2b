// What a parser found, before any rule has been applied. Parsers know syntax and nothing else;
// `replay` turns a Draft into a Record. A Draft points into the text that was parsed.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "records/record.h"

namespace flipfive::records {

/// A point as a file gives it, which may lie off the board.
struct Place {
  enum class Origin : uint8_t {
    kName,     // `row` is the number in a name such as `d3`, which each game counts its own way
    kTopLeft,  // both from 0
    kCentre,
  };
  Origin origin = Origin::kName;
  int col = -1;
  int row = -1;

  Point on(const Variant& variant) const;
};

struct Step {
  enum class Kind : uint8_t {
    kMove,
    kPass,
    kFiller,      // `--`: a pass in Othello, padding in the other games
    kUnreadable,  // stands where a move should
    kTruncated,
    kSetup,  // stones put down or taken away in the middle of a game
  };
  Kind kind = Kind::kMove;
  Place place;
  std::string_view text;
  std::optional<Side> side;
  // Indexes of steps; 0, the start, stands for none.
  int parent = 0;
  int first_child = 0;
  int last_child = 0;
  int next_sibling = 0;
  int note = -1;
};

struct Note {
  std::string comment;
  std::vector<std::pair<Place, std::string>> labels;
};

/// How much a file says about the game that is played.
enum class Knowledge : uint8_t {
  kRules,    // the one entry of `variants`
  kBoard,    // k in a row on the board of `variants`, of which the first is the likeliest
  kNothing,  // any of `variants`, or any at all if that is empty
};

struct Draft {
  Format format = Format::kMoves;
  Knowledge knowledge = Knowledge::kRules;
  std::vector<Variant> variants = {Variant{}};
  std::optional<Position> start;
  Details details;
  std::optional<Ending> ending;
  bool illegal_move_loses = false;  // as in engine tournaments
  std::vector<Step> steps = {Step{}};
  std::vector<Note> notes;
  std::optional<Problem> refusal;  // why none of this game can be read

  /// Returns the new step's index. Past the limit it refuses the game and adds nothing.
  int add(int parent, Step step);
  /// Adds a step to a game that has no variations.
  void append(Step step) { add(static_cast<int>(steps.size()) - 1, step); }
  Note& note(int step);
  void add_comment(int step, std::string_view text);
  /// The first refusal stands, unless a limit is passed later.
  void refuse(const char* reason, std::string message);
  bool past_limit() const { return refusal && refusal->is_limit(); }
  /// Refuses the game when `depth` is past the limit.
  void check_nesting(size_t depth);
};

/// Yields the games of one file in order.
class Parser {
 public:
  virtual ~Parser() = default;
  virtual std::optional<Draft> next() = 0;
};

}  // namespace flipfive::records
