// Engine answers as text for people.
#pragma once

#include <algorithm>
#include <cctype>
#include <iomanip>
#include <sstream>
#include <string>

#include "core/game.h"
#include "search/score.h"

namespace flipfive::tools {

inline std::string fixed(double number, int decimals) {
  std::ostringstream text;
  text << std::fixed << std::setprecision(decimals) << number;
  return text.str();
}

/// Such as `exact +4`, `estimate -1.25` or `win in 7`.
inline std::string score_text(const Score& score) {
  const std::string kind = kind_name(score.kind);
  if (score.is_win_or_loss()) {
    return kind + " in " + fixed(score.value, 0);
  }
  return kind + (score.value >= 0 ? " +" : " ") +
         fixed(score.value + 0.0, score.is_proved() ? 0 : 2);
}

inline std::string moves_text(const Game& game) {
  std::string text;
  for (const Move& move : game.moves()) text += game.variant().point_name(move.point);
  return text;
}

inline std::string lower_case(std::string text) {
  std::ranges::transform(text, text.begin(), [](unsigned char c) { return std::tolower(c); });
  return text;
}

}  // namespace flipfive::tools
