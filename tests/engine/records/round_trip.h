// The promise that every writer makes, checked by the property tests and by the fuzzers.
#pragma once

#include <algorithm>
#include <string>
#include <utility>

#include "records/reader.h"
#include "records/writer.h"

namespace flipfive::records {

/// What writing `record` and reading it back lost; empty if nothing that the format can hold.
inline std::string round_trip_loss(const Record& record, Format format) {
  const auto text = write(record, format);
  if (!text) return text.error();
  const auto lost = [&](const std::string& what) { return what + " in:\n" + *text; };
  const bool bare = format == Format::kMoves || format == Format::kPosition;
  const auto read =
      read_all(*text, {.variant = bare ? std::optional(record.variant) : std::nullopt});
  if (!read) return lost(read.error().message);
  if (read->size() != 1) return lost("several games");
  const Record& copy = read->front();
  if (copy.error) return lost(copy.error->message);
  if (copy.variant != record.variant) return lost("the variant");
  const auto game = record.game();
  const auto copied_game = copy.game();
  if (copied_game->position() != game->position()) return lost("the position");
  if (format == Format::kPosition) return "";
  if (copy.start != record.start) return lost("the start");
  if (!std::ranges::equal(copied_game->moves(), game->moves())) return lost("the moves");
  if (bare) return "";
  if (copy.details.black != record.details.black) return lost("Black's name");
  if (copy.details.white != record.details.white) return lost("White's name");
  if (format == Format::kPsq) return "";
  if (copy.details != record.details) return lost("the event or date");
  if (copy.ending.has_value() != record.ending.has_value() ||
      (copy.ending && copy.ending->winner != record.ending->winner)) {
    return lost("the result");
  }
  return write(copy, format) == text ? "" : lost("a comment, label, variation or score");
}

}  // namespace flipfive::records
