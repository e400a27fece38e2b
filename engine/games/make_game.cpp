#include "games/make_game.h"

#include <algorithm>
#include <string>

#include "othello/game.h"
#include "row/game.h"

namespace flipfive {

namespace {

constexpr std::string_view kSeparators = " \t\r\n,";
constexpr std::string_view kDigits = "0123456789";

Result<void> play_moves(Game& game, std::string_view text) {
  for (size_t at = text.find_first_not_of(kSeparators); at < text.size();) {
    const size_t end = std::min(text.find_first_not_of(kDigits, at + 1), text.size());
    const auto refuse = [&](std::string_view name, const char* why) {
      return failure("move " + std::to_string(game.moves().size() + 1) + ", " + quote(name) + ", " +
                     why);
    };
    if (end == at + 1) {
      return refuse(text.substr(at, text.find_first_of(kSeparators, at) - at), "names no point");
    }
    const auto name = text.substr(at, end - at);
    const Refusal refusal = game.play(game.variant().parse_point(name));
    if (refusal != Refusal::kNone) return refuse(name, refusal_text(refusal));
    at = text.find_first_not_of(kSeparators, end);
  }
  return {};
}

}  // namespace

std::unique_ptr<Game> make_game(const Variant& variant) {
  return *make_game(variant, Position::initial(variant));
}

Result<std::unique_ptr<Game>> make_game(const Variant& variant, const Position& start) {
  if (variant.is_othello()) return std::make_unique<othello::OthelloGame>(variant, start);
  return row::RowGame::create(variant, start);
}

Result<std::unique_ptr<Game>> make_game(std::string_view variant, std::string_view position,
                                        std::string_view moves) {
  const auto parsed = Variant::parse(variant);
  if (!parsed) return failure(parsed.error());
  const auto start =
      position.empty() ? Position::initial(*parsed) : Position::parse(*parsed, position);
  if (!start) return failure(start.error());
  auto game = make_game(*parsed, *start);
  if (!game) return game;
  if (const auto played = play_moves(**game, moves); !played) return failure(played.error());
  return game;
}

}  // namespace flipfive
