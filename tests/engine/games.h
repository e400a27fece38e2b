// Short ways for tests to set up games.
#pragma once

#include <doctest/doctest.h>

#include <string>
#include <string_view>
#include <vector>

#include "games/make_game.h"

namespace flipfive::testing {

inline std::unique_ptr<Game> game_after(std::string_view variant, std::string_view moves = "",
                                        std::string_view position = "") {
  auto game = make_game(variant, position, moves);
  REQUIRE_MESSAGE(game.has_value(), game.error());
  return std::move(*game);
}

/// A position with stones on the points named in `black` and `white`, which are space-separated.
inline std::unique_ptr<Game> game_with(std::string_view variant_name, std::string_view black,
                                       std::string_view white, Side turn = Side::kBlack) {
  const Variant variant = *Variant::parse(variant_name);
  Position position{std::vector(variant.size(), Cell::kEmpty), turn};
  for (auto [names, cell] : {std::pair(black, Cell::kBlack), std::pair(white, Cell::kWhite)}) {
    while (!names.empty()) {
      const auto name = names.substr(0, names.find(' '));
      position.cells.at(variant.parse_point(name)) = cell;
      names.remove_prefix(std::min(name.size() + 1, names.size()));
    }
  }
  return game_after(variant_name, "", position.text());
}

inline Point point(const Game& game, std::string_view name) {
  return game.variant().parse_point(name);
}

inline std::string names(const Game& game, const std::vector<Point>& points) {
  std::string text;
  for (const Point each : points)
    text += (text.empty() ? "" : " ") + game.variant().point_name(each);
  return text;
}

inline bool mentions(const std::string& text, std::string_view part) {
  return text.find(part) != std::string::npos;
}

}  // namespace flipfive::testing
