#include "games/nearby.h"

namespace flipfive {

std::vector<Point> nearby_moves(const Game& game, int distance) {
  const Variant& variant = game.variant();
  const bool empty_board = game.position().count(Cell::kEmpty) == variant.size();
  const Point centre = variant.point_at(variant.height / 2, variant.width / 2);
  const auto attracts = [&](Point point) {
    if (point == kNoPoint) return false;
    return empty_board ? point == centre : game.position().cells[point] != Cell::kEmpty;
  };
  const auto is_far = [&](Point move) {
    for (int down = -distance; down <= distance; ++down) {
      for (int right = -distance; right <= distance; ++right) {
        const int row = move / variant.width + down;
        if (attracts(variant.point_at(row, move % variant.width + right))) return false;
      }
    }
    return true;
  };
  std::vector<Point> moves = game.legal_moves();
  std::erase_if(moves, is_far);
  return moves.empty() ? game.legal_moves() : moves;
}

}  // namespace flipfive
