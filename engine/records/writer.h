// Writes games as UTF-8 text that Reader reads back as the same game.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/result.h"
#include "records/record.h"

namespace flipfive::records {

/// One that can be written.
Result<Format> parse_format(std::string_view name);

/// The formats that can hold this game, the fullest first.
std::vector<Format> formats_for(const Record& record);

/// Ends with a line end, so that several games can be joined into one file.
Result<std::string> write(Record record, Format format);

}  // namespace flipfive::records
