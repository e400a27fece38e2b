// A game as a file holds it: who played, the moves with their variations, and what was wrong.
// Every move of a Record is legal.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/game.h"

namespace flipfive::records {

enum class Format : uint8_t { kMoves, kPosition, kPgn, kGgf, kSgf, kPsq, kWthor };

/// In the order of Format.
inline constexpr std::array kFormatNames = {"moves", "position", "pgn",  "ggf",
                                            "sgf",   "psq",      "wthor"};

constexpr size_t kMaxBytes = size_t{64} << 20;
constexpr size_t kMaxPreamble = size_t{1} << 20;   // bytes of text before a file's first game
constexpr size_t kMaxGameBytes = size_t{8} << 20;  // with any text before and after it
constexpr int kMaxGames = 250'000;
constexpr int kMaxMovesInGame = 250'000;  // variations included
constexpr int kMaxNesting = 1'000;

struct Problem {
  std::string reason;   // a word for programs, such as `no-flips` or `truncated`
  std::string message;  // a sentence for people
  int game = 0;         // from 1 within its file; 0 when no one game is at fault
  int move = 0;         // from 1; 0 when no move is at fault
  std::string point;
  std::vector<Variant> variants;  // to choose from, when the reason is `ambiguous`

  bool is_limit() const { return reason.starts_with("too-"); }
};

/// How the game ended, which the board does not show after a resignation or a loss on time.
struct Ending {
  std::optional<Side> winner;               // none in a draw
  std::optional<std::array<int, 2>> score;  // Othello: Black's and White's, empties to the winner

  static Ending from_score(int black, int white);
  static Ending from_margin(int black_lead);
  /// None while the game goes on.
  static std::optional<Ending> on_board(const Game& game);

  bool operator==(const Ending&) const = default;
};

/// Single lines of text, empty when unknown.
struct Details {
  std::string black;
  std::string white;
  std::string event;
  std::string date;  // `2001-12-31`, `2001-12` or `2001` if it was understood
  bool operator==(const Details&) const = default;
};

struct Label {
  Point point = kNoPoint;
  std::string text;
  bool operator==(const Label&) const = default;
};

/// A move, and what the record says about the position after it.
struct Node {
  Move move;
  int parent = 0;
  std::string comment;
  std::vector<Label> labels;
  bool operator==(const Node&) const = default;
};

struct Record {
  Format format = Format::kMoves;
  int file = 0;    // index among the files read together
  int number = 1;  // from 1 within its file
  Variant variant;
  Position start;
  Details details;
  std::optional<Ending> ending;
  /// Depth first: the start, which has no move, then the main line, then the variations.
  std::vector<Node> nodes = {Node{}};
  int length = 0;                // moves in the main line
  std::optional<Problem> error;  // the first thing that had to be left out

  static Record of(const Game& game);

  /// The game after its main line.
  std::unique_ptr<Game> game() const;
  /// For each node, the nodes that follow it, the main one first.
  std::vector<std::vector<int>> children() const;
};

}  // namespace flipfive::records
