// Starts a game of any variant: the one place that knows every set of rules.
#pragma once

#include <memory>
#include <string_view>

#include "core/game.h"
#include "core/result.h"

namespace flipfive {

std::unique_ptr<Game> make_game(const Variant& variant);

/// Fails on a position that the rules cannot judge, such as one in which both sides have won.
Result<std::unique_ptr<Game>> make_game(const Variant& variant, const Position& start);

/// From text as the public interfaces take it. An empty `position` is the usual start; `moves` is a
/// run of point names such as `f5d6 c3`, and the error for an illegal one names it.
Result<std::unique_ptr<Game>> make_game(std::string_view variant, std::string_view position,
                                        std::string_view moves);

}  // namespace flipfive
