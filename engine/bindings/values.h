// Conversions to JavaScript values that more than one module needs.
#pragma once

#include <emscripten/val.h>

#include <span>

#include "core/game.h"

namespace flipfive::bindings {

using emscripten::val;

val to_array(const auto& items, auto convert) {
  val array = val::array();
  int index = 0;
  for (const auto& item : items) array.set(index++, convert(item));
  return array;
}

inline val point_names(const Variant& variant, std::span<const Point> points) {
  return to_array(points, [&](Point point) { return variant.point_name(point); });
}

inline val move_names(const Game& game) {
  return to_array(game.moves(),
                  [&](const Move& move) { return game.variant().point_name(move.point); });
}

}  // namespace flipfive::bindings
