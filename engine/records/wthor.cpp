#include "records/wthor.h"

#include <algorithm>

#include "records/encoding.h"
#include "records/fields.h"

namespace flipfive::records {

namespace {

constexpr size_t kHeaderSize = 16;
constexpr size_t kGameCountAt = 4;
constexpr size_t kNameCountAt = 8;
constexpr size_t kYearAt = 10;
constexpr size_t kBoardSizeAt = 12;
constexpr size_t kTypeAt = 13;

constexpr size_t kGameSize = 68;
constexpr size_t kBlackAt = 2;
constexpr size_t kWhiteAt = 4;
constexpr size_t kScoreAt = 6;
constexpr size_t kMovesAt = 8;

constexpr size_t kPlayerSize = 20;
constexpr size_t kTournamentSize = 26;

uint32_t little_endian(std::string_view bytes, size_t at, size_t size) {
  uint32_t value = 0;
  while (size-- > 0) value = value << 8 | static_cast<uint8_t>(bytes[at + size]);
  return value;
}

std::string name_at(const std::vector<std::string>& names, size_t index) {
  return index < names.size() ? names[index] : "";
}

class WthorParser final : public Parser {
 public:
  WthorParser(std::string_view bytes, const WthorNames& names)
      : header_(bytes.substr(0, kHeaderSize)), rest_(bytes.substr(kHeaderSize)), names_(names) {}

  std::optional<Draft> next() override {
    const bool promised = read_++ < little_endian(header_, kGameCountAt, 4);
    if (ended_ || (!promised && rest_.size() < kGameSize)) return std::nullopt;
    Draft draft{.format = Format::kWthor};
    const uint32_t board = little_endian(header_, kBoardSizeAt, 1);
    if ((board != 0 && board != 8) || header_[kTypeAt] != 0) {
      draft.refuse("unsupported", "this WTHOR file holds puzzles or 10x10 games");
    } else if (rest_.size() < kGameSize) {
      draft.refuse("truncated", "the file ends before this game does");
    } else {
      read_game(rest_.substr(0, kGameSize), draft);
      rest_.remove_prefix(kGameSize);
    }
    ended_ = draft.refusal.has_value();
    return draft;
  }

 private:
  void read_game(std::string_view game, Draft& draft) const {
    const uint32_t year = little_endian(header_, kYearAt, 2);
    draft.details = {.black = name_at(names_.players, little_endian(game, kBlackAt, 2)),
                     .white = name_at(names_.players, little_endian(game, kWhiteAt, 2)),
                     .event = name_at(names_.tournaments, little_endian(game, 0, 2)),
                     .date = year == 0 ? "" : std::to_string(year)};
    const int score = static_cast<int>(little_endian(game, kScoreAt, 1));
    if (score <= 64) draft.ending = Ending::from_score(score, 64 - score);
    const size_t end = game.find_last_not_of('\0') + 1;
    draft.steps.reserve(kGameSize);
    for (size_t at = kMovesAt; at < end; ++at) {
      const int code = static_cast<uint8_t>(game[at]);
      draft.append({.place = {Place::Origin::kName, code % 10 - 1, code / 10}});
    }
  }

  std::string_view header_;
  std::string_view rest_;
  const WthorNames& names_;
  uint32_t read_ = 0;
  bool ended_ = false;
};

}  // namespace

bool WthorNames::add(std::string_view bytes) {
  if (!is_wthor(bytes) || little_endian(bytes, kGameCountAt, 4) != 0) return false;
  const size_t count = little_endian(bytes, kNameCountAt, 2);
  if (count == 0) return false;
  bytes.remove_prefix(kHeaderSize);
  const bool of_tournaments = bytes.size() >= count * kTournamentSize;
  const size_t size = of_tournaments ? kTournamentSize : kPlayerSize;
  std::vector<std::string>& names = of_tournaments ? tournaments : players;
  names.clear();
  for (; bytes.size() >= size && names.size() < count; bytes.remove_prefix(size)) {
    const std::string_view field = bytes.substr(0, size);
    names.push_back(clean_name(to_utf8(field.substr(0, field.find('\0')), "windows-1252")));
  }
  return true;
}

// The header begins with the file's date. Its century is a control character that no text has.
bool is_wthor(std::string_view bytes) {
  if (bytes.size() < kHeaderSize) return false;
  const auto byte = [&](size_t at) { return little_endian(bytes, at, 1); };
  return (byte(0) == 19 || byte(0) == 20) && byte(2) <= 12 && byte(3) <= 31;
}

int count_wthor_games(std::string_view bytes) {
  return static_cast<int>((bytes.size() - kHeaderSize) / kGameSize);
}

std::unique_ptr<Parser> wthor_parser(std::string_view bytes, const WthorNames& names) {
  return std::make_unique<WthorParser>(bytes, names);
}

}  // namespace flipfive::records
