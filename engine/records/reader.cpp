#include "records/reader.h"

#include <algorithm>
#include <utility>

#include "records/formats.h"
#include "records/properties.h"

namespace flipfive::records {

namespace {

Problem too_many_games() {
  return {"too-large", "there are more than " + std::to_string(kMaxGames) + " games"};
}

// Text has no zero bytes, except as padding at its end. Read as a move list, a picture or an
// archive would yield nonsense.
bool is_binary(std::string_view text) {
  return text.substr(0, text.find_last_not_of('\0') + 1).contains('\0');
}

// The first mark of a format decides, so that one inside a name or a comment does not. Null when
// the text holds no game.
std::unique_ptr<Parser> parser_for(const Text& text, const std::optional<Variant>& expected) {
  const std::string_view head = std::string_view(text.utf8).substr(0, kMaxPreamble);
  if (is_binary(head)) return nullptr;
  for (Cursor cursor(head); !cursor.done(); cursor.take()) {
    cursor.skip_space();
    if (at_pgn_tag(cursor)) return pgn_parser(text.utf8);
    if (at_psq_header(cursor)) return psq_parser(text.utf8);
    for (; !cursor.at_line_end(); cursor.take()) {
      if (cursor.peek() == '(' && at_game_tree(cursor)) {
        return at_ggf_game(cursor) ? ggf_parser(text) : sgf_parser(text);
      }
    }
  }
  if (at_offsets(Cursor(head))) return offsets_parser(text.utf8);
  if (head.size() < text.utf8.size() && !move_list_parser(head, expected)->next()) return nullptr;
  return move_list_parser(text.utf8, expected);
}

Draft no_game(std::string_view text) {
  Cursor cursor(text);
  cursor.skip_space();
  Draft draft;
  if (cursor.done()) {
    draft.refuse("empty", "there is nothing to read");
  } else {
    draft.refuse("unrecognised",
                 "no game was found: expected a move list, a board, PGN, GGF, WTHOR, SGF or PSQ");
  }
  return draft;
}

void name_game(Problem& problem, int number) {
  if (problem.reason == "empty" || problem.reason == "unrecognised") return;
  problem.game = number;
  problem.message = "game " + std::to_string(number) + ": " + problem.message;
}

}  // namespace

Reader::Reader(std::vector<std::string> files, ReadOptions options)
    : files_(std::move(files)), options_(options) {
  size_t bytes = 0;
  int games = 0;
  for (const std::string& file : files_) {
    bytes += file.size();
    holds_names_.push_back(names_.add(file));
    if (is_wthor(file) && !holds_names_.back()) games += count_wthor_games(file);
  }
  if (bytes > kMaxBytes) {
    failure_ = {"too-large",
                "the input is larger than " + std::to_string(kMaxBytes >> 20) + " MiB"};
  } else if (games > kMaxGames) {
    failure_ = too_many_games();
  } else if (files_.empty()) {
    failure_ = no_game("").refusal;
  } else if (std::ranges::all_of(holds_names_, std::identity())) {
    failure_ = {"names-only", "WTHOR's JOU and TRN files hold only names: add a .wtb file"};
  }
}

std::expected<std::optional<Record>, Problem> Reader::next() {
  const auto fail = [&](Problem problem) {
    failure_ = std::move(problem);
    return std::unexpected(*failure_);
  };
  if (failure_) return std::unexpected(*failure_);
  const std::optional<Draft> draft = looked_at_ ? std::exchange(looked_at_, {}) : next_draft();
  if (!draft) return std::nullopt;
  if (++total_ > kMaxGames) return fail(too_many_games());

  const ReadOptions options = {options_.variant, last_variant_ ? last_variant_ : options_.prefer};
  auto record = replay_in_best_variant(*draft, options);
  if (!record) {
    name_game(record.error(), in_file_);
    return fail(std::move(record.error()));
  }
  record->file = file_;
  record->number = in_file_;
  if (draft->knowledge == Knowledge::kNothing && record->length > 0)
    last_variant_ = record->variant;
  if (std::optional<Problem>& error = record->error) {
    name_game(*error, in_file_);
    if (error->is_limit()) return fail(*error);
    if (error->move == 0 && total_ == 1) {
      looked_at_ = next_draft();
      if (!looked_at_) return fail(*error);
    }
  }
  return std::move(*record);
}

std::optional<Draft> Reader::next_draft() {
  while (true) {
    if (std::optional<Draft> draft = parser_ ? parser_->next() : std::nullopt) {
      ++in_file_;
      return draft;
    }
    parser_.reset();
    if (file_ >= 0 && in_file_++ == 0) return no_game(text_.utf8);
    int file = file_ + 1;
    while (std::cmp_less(file, files_.size()) && holds_names_[file]) ++file;
    if (std::cmp_equal(file, files_.size())) return std::nullopt;
    file_ = file;
    open(std::move(files_[file]));
  }
}

void Reader::open(std::string bytes) {
  in_file_ = 0;
  last_variant_.reset();
  if (is_wthor(bytes)) {
    text_ = {std::move(bytes)};
    parser_ = wthor_parser(text_.utf8, names_);
    return;
  }
  const auto expected = options_.variant ? options_.variant : options_.prefer;
  // A film or an archive shows by its beginning, and decoding it would triple its size.
  if (constexpr size_t kBeginning = 4 * kMaxPreamble; bytes.size() > kBeginning) {
    text_ = decode(bytes.substr(0, kBeginning));
    if (!parser_for(text_, expected)) return;
  }
  text_ = decode(std::move(bytes));
  parser_ = parser_for(text_, expected);
}

std::expected<std::vector<Record>, Problem> read_all(std::string bytes, ReadOptions options) {
  std::vector<std::string> files;
  files.push_back(std::move(bytes));
  Reader reader(std::move(files), options);
  std::vector<Record> records;
  while (true) {
    auto record = reader.next();
    if (!record) return std::unexpected(std::move(record.error()));
    if (!*record) return records;
    records.push_back(std::move(**record));
  }
}

}  // namespace flipfive::records
