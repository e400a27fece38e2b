// What the threats on the board settle without a general search. Every win and loss found here is
// certain, and a move that is left out of the defences certainly loses.
#pragma once

#include "row/board.h"

namespace flipfive::row {

/// What the side to move must do or has already won.
struct Verdict {
  enum class Kind : uint8_t {
    kOpen,
    kForced,  // `move` blocks a five, and anything else loses in two plies
    kWin,     // by `move`, within `plies`
    kLoss,    // within `plies`
  };
  Kind kind = Kind::kOpen;
  Square move = kNoSquare;
  int plies = 0;
  int nodes = 0;  // spent on finding it
};

/// Looks only at the threats that are on the board.
Verdict read_threats(Board& board);

/// Seeks a win by fours alone in an open position, trying a few dozen at most. Returns a win or
/// an open verdict.
Verdict win_by_fours(Board& board);

/// How long an open three takes to win when it is not answered, counted from the missed answer.
constexpr int kUnansweredPlies = 4;

/// Whether the other side threatens an open four, so that only `likely_moves` can save the game.
inline bool is_threatened(const Board& board) {
  return board.has_at_least(opponent(board.turn()), Threat::kOpenFour);
}

/// The legal moves worth a look in an open position: under threat the defences and every four,
/// and otherwise the points near stones.
SquareSet likely_moves(Board& board);

/// The moves of `moves` that the rules allow the side to move.
SquareSet allowed_moves(Board& board, SquareSet moves);

}  // namespace flipfive::row
