// The rules of k in a row. In Renju, Black passes when every empty point is forbidden.
#pragma once

#include "core/game.h"
#include "core/result.h"
#include "row/grid.h"

namespace flipfive::row {

class RowGame final : public Game {
 public:
  /// Fails when both sides already have a winning line.
  static Result<std::unique_ptr<Game>> create(const Variant& variant, const Position& start);

  RowGame(const Variant& variant, const Position& start);

  std::unique_ptr<Game> clone() const override { return std::make_unique<RowGame>(*this); }
  bool is_dead() const override;

 private:
  Refusal check_empty(Point point) const override;
  void apply(Move move) override;
  void retract(Move move) override;

  Square square(Point point) const { return square_of(point, variant().width); }
  std::vector<Point> winning_stones(Move move) const;
  std::vector<Point> winning_stones(Side side) const;
  bool can_move() const;
  void give_turn(Side side);

  mutable Grid grid_;  // the Renju test tries stones and takes them back
  int empties_;
};

}  // namespace flipfive::row
