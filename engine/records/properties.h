// The `NAME[value]` syntax that SGF and GGF share.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "records/cursor.h"

namespace flipfive::records {

/// At `(;`, with a property or the end of the game after it.
bool at_game_tree(Cursor cursor);
/// Moves to the next game, if there is one.
bool find_game_tree(Cursor& cursor);

/// In capitals. Old SGF pads names with small letters, as in `GaMe`.
std::string take_property_name(Cursor& cursor);
/// What stands between the brackets; none if the text ends first. In `damaged` text, a backslash or
/// a bracket may be the second byte of a Chinese or Japanese character.
std::optional<std::string_view> take_property_value(Cursor& cursor, bool damaged);
std::string unescaped(std::string_view value);

/// Nothing for an empty value.
std::string property(std::string_view name, std::string_view value);

}  // namespace flipfive::records
