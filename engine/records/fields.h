// Names, dates and comments in the one form that every writer can write and every reader returns.
#pragma once

#include <string>
#include <string_view>

namespace flipfive::records {

/// One trimmed line. Question marks alone, which mean unknown, become empty.
std::string clean_name(std::string_view text);
/// Year, month and day joined by dashes as far as they are known; anything else as a name.
std::string clean_date(std::string_view text);
/// Trimmed, with `\n` for every line end and no other control character.
std::string clean_comment(std::string_view text);
void append_comment(std::string& comment, std::string_view more);
/// In lower-case ASCII and trimmed, to compare with keywords.
std::string keyword(std::string_view text);
/// With a backslash before each backslash and each of the `special` characters.
std::string escaped(std::string_view text, std::string_view special);

}  // namespace flipfive::records
