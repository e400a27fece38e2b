// The parser and writer of each format. Callers use reader.h and writer.h.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "records/cursor.h"
#include "records/draft.h"
#include "records/encoding.h"

namespace flipfive::records {

/// Move lists and boards. `expected` gives the size of a board that is neither 8x8 nor 15x15.
std::unique_ptr<Parser> move_list_parser(std::string_view text, std::optional<Variant> expected);

/// Openings as pairs of offsets from the centre, `8,-3, 6,-4`, one opening to a line.
bool at_offsets(Cursor cursor);
std::unique_ptr<Parser> offsets_parser(std::string_view text);

bool at_pgn_tag(Cursor cursor);
std::unique_ptr<Parser> pgn_parser(std::string_view text);
std::string write_pgn(const Record& record);

bool at_ggf_game(Cursor cursor);
std::unique_ptr<Parser> ggf_parser(const Text& text);
std::string write_ggf(const Record& record);

std::unique_ptr<Parser> sgf_parser(const Text& text);
std::string write_sgf(const Record& record);

bool at_psq_header(Cursor cursor);
std::unique_ptr<Parser> psq_parser(std::string_view text);
std::string write_psq(const Record& record);

}  // namespace flipfive::records
