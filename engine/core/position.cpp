#include "core/position.h"

#include <algorithm>
#include <cctype>
#include <utility>

namespace flipfive {

namespace {
constexpr std::string_view kSymbols = "XO-";  // in the order of Cell
}  // namespace

Position Position::initial(const Variant& variant) {
  Position position;
  position.cells.assign(variant.size(), Cell::kEmpty);
  if (variant.is_othello()) {
    position.cells[variant.point_at(3, 3)] = position.cells[variant.point_at(4, 4)] = Cell::kWhite;
    position.cells[variant.point_at(3, 4)] = position.cells[variant.point_at(4, 3)] = Cell::kBlack;
  }
  return position;
}

Result<Position> Position::parse(const Variant& variant, std::string_view text) {
  const auto wrong_length = [&](const std::string& found) {
    return failure("a position in " + variant.name() + " is " + std::to_string(variant.size()) +
                   " cells and then the side to move, but this has " + found + " symbols");
  };
  Position position;
  for (size_t at = 0; at < text.size(); ++at) {
    const auto symbol = static_cast<unsigned char>(text[at]);
    if (std::isspace(symbol) != 0) continue;
    const size_t cell = kSymbols.find(static_cast<char>(std::toupper(symbol)));
    if (cell == std::string_view::npos) {
      return failure("a position holds only X, O and -, but character " + std::to_string(at + 1) +
                     " begins " + quote(text.substr(at)));
    }
    if (std::cmp_greater(position.cells.size(), variant.size())) return wrong_length("more");
    position.cells.push_back(static_cast<Cell>(cell));
  }
  if (std::cmp_less_equal(position.cells.size(), variant.size())) {
    return wrong_length("only " + std::to_string(position.cells.size()));
  }
  if (position.cells.back() == Cell::kEmpty) {
    return failure("a position ends with the side to move, X or O");
  }
  position.turn = static_cast<Side>(position.cells.back());
  position.cells.pop_back();
  return position;
}

std::string Position::text() const {
  const auto symbol = [](Cell cell) { return kSymbols[std::to_underlying(cell)]; };
  std::string text(cells.size() + 2, ' ');
  std::ranges::transform(cells, text.begin(), symbol);
  text.back() = symbol(stone_of(turn));
  return text;
}

int Position::count(Cell cell) const { return static_cast<int>(std::ranges::count(cells, cell)); }

}  // namespace flipfive
