// Why a move is good, as codes that the page puts into words. web/api/types.js lists them.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/game.h"
#include "search/score.h"

namespace flipfive {

struct Reason {
  std::string_view code;
  std::optional<int> count;
  bool operator==(const Reason&) const = default;
};

/// What is true of the line's first move and its score, weightiest first.
std::vector<Reason> othello_reasons(const Game& game, const Line& line);
std::vector<Reason> row_reasons(const Game& game, const Line& line);

}  // namespace flipfive
