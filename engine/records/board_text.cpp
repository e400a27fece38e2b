#include "records/board_text.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace flipfive::records {

namespace {

constexpr int kSide = 8;
constexpr size_t kSmallBoard = 64;
constexpr size_t kLargeBoard = 225;

std::optional<Cell> cell_at(const Cursor& cursor) {
  const char symbol = lower(cursor.peek());
  if (symbol == '-' || symbol == '.') return Cell::kEmpty;
  if (symbol == '*') return Cell::kBlack;
  const bool black = symbol == 'x' || symbol == 'b';
  if (!black && symbol != 'o' && symbol != 'w') return std::nullopt;
  if (is_digit(cursor.peek_second())) return std::nullopt;  // a move, such as b3
  return black ? Cell::kBlack : Cell::kWhite;
}

void take_row(Cursor& cursor, std::vector<Cell>& cells) {
  for (cursor.skip_blanks(); cells.size() <= kMaxSide * kMaxSide + 1; cursor.skip_blanks()) {
    const auto cell = cell_at(cursor);
    if (!cell) return;
    cells.push_back(*cell);
    cursor.take();
  }
}

// Past `Position:`, `12.` or an opening quote.
Cursor after_label(const Cursor& start) {
  Cursor cursor = start;
  if (!cursor.take_number() || !cursor.take(". ")) {
    cursor = start;
    cursor.take_while([](char c) { return is_letter(c) || c == Cursor::kForeign || c == ' '; });
    if (!cursor.take(':')) cursor = start;
  }
  cursor.skip_blanks();
  cursor.take('"');
  return cursor;
}

bool is_board_of_digits(Cursor cursor) {
  const auto run = cursor.take_while([](char c) { return std::string_view("01-.").contains(c); });
  return run.size() >= kSmallBoard && run.contains('0') && run.contains('1');
}

}  // namespace

std::optional<Result<Position>> take_board(Cursor& cursor, const std::optional<Variant>& expected) {
  cursor.skip_blanks();
  if (is_board_of_digits(cursor)) {
    return failure("programs disagree on whether 0 or 1 is Black: write the board with X and O");
  }
  const size_t wanted = expected ? expected->size() : kSmallBoard;
  Cursor ahead = after_label(cursor);
  std::vector<Cell> cells;
  take_row(ahead, cells);
  if (std::cmp_less(cells.size(), expected ? std::min(expected->width, kSide) : kSide)) {
    return std::nullopt;
  }
  const bool may_be_small = cells.size() % kSide == 0 || cells.size() == kSmallBoard + 1;
  const auto complete = [&] {
    const size_t size = cells.size() - 1;
    const bool fits =
        size == wanted || size == kLargeBoard || (size == kSmallBoard && may_be_small);
    return fits && cells.back() != Cell::kEmpty;
  };
  for (size_t before = 0; !complete() && cells.size() > before && ahead.peek() == '\n';) {
    before = cells.size();
    Cursor below = ahead;
    below.skip_space();
    take_row(below, cells);
    if (cells.size() > before) ahead = below;
  }
  if (complete()) {
    cursor = ahead;
    const auto turn = static_cast<Side>(cells.back());
    cells.pop_back();
    return Position{std::move(cells), turn};
  }
  if (std::cmp_equal(std::ranges::count(cells, cells.front()), cells.size())) {
    cursor = ahead;  // a rule under a title
    return std::nullopt;
  }
  if (cells.size() < std::min(wanted, kSmallBoard) / 2) return std::nullopt;
  cursor = ahead;
  return failure("a board is " + std::to_string(wanted) +
                 " cells and then X or O for the side to move, but this one has " +
                 std::to_string(cells.size()) + " symbols");
}

std::optional<Position> parse_fen(std::string_view text) {
  Cursor cursor(text);
  Position position;
  for (int row = 0; row < kSide; ++row, cursor.take('/')) {
    std::vector<Cell> cells;
    while (cells.size() < kSide) {
      const char symbol = cursor.take();
      if (symbol == 'p' || symbol == 'P') {
        cells.push_back(symbol == 'p' ? Cell::kBlack : Cell::kWhite);
      } else if (symbol >= '1' && cells.size() + (symbol - '0') <= kSide) {
        cells.insert(cells.end(), symbol - '0', Cell::kEmpty);
      } else {
        return std::nullopt;
      }
    }
    position.cells.insert(position.cells.begin(), cells.begin(), cells.end());
  }
  if (cursor.take(" w")) {
    position.turn = Side::kWhite;
  } else if (!cursor.take(" b")) {
    return std::nullopt;
  }
  return position;
}

std::string fen_of(const Position& position) {
  std::string fen;
  for (int row = kSide - 1; row >= 0; --row) {
    for (int col = 0; col < kSide; ++col) {
      const Cell cell = position.cells[row * kSide + col];
      if (cell != Cell::kEmpty) {
        fen += cell == Cell::kBlack ? 'p' : 'P';
      } else if (col > 0 && is_digit(fen.back())) {
        ++fen.back();
      } else {
        fen += '1';
      }
    }
    fen += row > 0 ? '/' : ' ';
  }
  return fen + (position.turn == Side::kBlack ? "b" : "w") + " - - 0 1";
}

}  // namespace flipfive::records
