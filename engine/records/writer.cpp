#include "records/writer.h"

#include <algorithm>
#include <utility>

#include "records/fields.h"
#include "records/formats.h"

namespace flipfive::records {

namespace {

std::string write_moves(const Record& record) {
  std::string moves;
  for (int node = 1; node <= record.length; ++node) {
    moves += record.variant.point_name(record.nodes[node].move.point);
  }
  if (moves.empty()) return record.start.text() + '\n';
  const bool usual_start = record.start == Position::initial(record.variant);
  return (usual_start ? moves : record.start.text() + ' ' + moves) + '\n';
}

// Where an illegal move ended the main line, its alternatives would be read back as the main line.
void drop_moves_after_main_line(Record& record) {
  std::vector<Node>& nodes = record.nodes;
  const auto first = nodes.begin() + record.length + 1;
  const auto last = std::find_if(first, nodes.end(),
                                 [&](const Node& node) { return node.parent < record.length; });
  const int dropped = static_cast<int>(last - first);
  for (auto node = nodes.erase(first, last); node != nodes.end(); ++node) {
    if (node->parent > record.length) node->parent -= dropped;
  }
}

// A result that names only the winner gains the score of a game played to its end.
void add_score(Record& record) {
  if (!record.variant.is_othello() || !record.ending || record.ending->score) return;
  const auto on_board = Ending::on_board(*record.game());
  if (on_board && on_board->winner == record.ending->winner) record.ending = on_board;
}

void clean(Record& record) {
  add_score(record);
  drop_moves_after_main_line(record);
  Details& details = record.details;
  details = {clean_name(details.black), clean_name(details.white), clean_name(details.event),
             clean_date(details.date)};
  for (Node& node : record.nodes) {
    if (!node.comment.empty()) node.comment = clean_comment(node.comment);
  }
}

std::string names_of(const std::vector<Format>& formats) {
  std::string names;
  for (const Format format : formats) {
    names += (names.empty() ? "" : format == formats.back() ? " or " : ", ");
    names += kFormatNames[std::to_underlying(format)];
  }
  return names;
}

}  // namespace

Result<Format> parse_format(std::string_view name) {
  const std::vector<Format> writable = {Format::kMoves, Format::kPosition, Format::kPgn,
                                        Format::kGgf,   Format::kSgf,      Format::kPsq};
  for (const Format format : writable) {
    if (name == kFormatNames[std::to_underlying(format)]) return format;
  }
  return failure("cannot write the format " + quote(name) + ": use " + names_of(writable));
}

std::vector<Format> formats_for(const Record& record) {
  if (record.variant.is_othello()) {
    return {Format::kPgn, Format::kGgf, Format::kMoves, Format::kPosition};
  }
  if (record.start != Position::initial(record.variant)) {
    return {Format::kSgf, Format::kMoves, Format::kPosition};
  }
  return {Format::kSgf, Format::kPsq, Format::kMoves, Format::kPosition};
}

Result<std::string> write(Record record, Format format) {
  const std::vector<Format> possible = formats_for(record);
  if (std::ranges::find(possible, format) == possible.end()) {
    const bool set_up = format == Format::kPsq && !record.variant.is_othello();
    return failure(std::string(kFormatNames[std::to_underlying(format)]) + " cannot hold a game " +
                   (set_up ? "that starts from a position" : "of " + record.variant.name()) +
                   ": use " + names_of(possible));
  }
  clean(record);
  switch (format) {
    case Format::kPosition:
      return record.game()->position().text() + '\n';
    case Format::kPgn:
      return write_pgn(record);
    case Format::kGgf:
      return write_ggf(record);
    case Format::kSgf:
      return write_sgf(record);
    case Format::kPsq:
      return write_psq(record);
    default:
      return write_moves(record);
  }
}

}  // namespace flipfive::records
