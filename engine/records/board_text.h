// Whole boards written as text.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/position.h"
#include "core/result.h"
#include "records/cursor.h"

namespace flipfive::records {

/// Takes cells and the side to move, over any number of lines, for a board of 64 or 225 points or
/// that of `expected`. None when no board begins here; an error when a faulty one does.
std::optional<Result<Position>> take_board(Cursor& cursor, const std::optional<Variant>& expected);

/// An Othello position in Edax's FEN: row 8 first, `p` black, `P` white.
std::optional<Position> parse_fen(std::string_view text);
std::string fen_of(const Position& position);

}  // namespace flipfive::records
