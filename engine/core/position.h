// The stones on a board and the side to move, with no history.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.h"
#include "core/variant.h"

namespace flipfive {

enum class Side : uint8_t { kBlack, kWhite };
enum class Cell : uint8_t { kBlack, kWhite, kEmpty };

constexpr Side opponent(Side side) { return side == Side::kBlack ? Side::kWhite : Side::kBlack; }
constexpr Cell stone_of(Side side) { return static_cast<Cell>(side); }
constexpr const char* side_name(Side side) { return side == Side::kBlack ? "black" : "white"; }

struct Position {
  std::vector<Cell> cells;  // indexed by Point
  Side turn = Side::kBlack;

  static Position initial(const Variant& variant);
  /// Reads the cells (`X`, `O`, `-`) and then the side to move. Case and white space are free.
  static Result<Position> parse(const Variant& variant, std::string_view text);

  std::string text() const;
  int count(Cell cell) const;

  bool operator==(const Position&) const = default;
};

}  // namespace flipfive
