// Othello's rules.
#pragma once

#include <array>

#include "core/game.h"
#include "othello/bitboard.h"

namespace flipfive::othello {

Bits discs_of(const Position& position, Side side);

class OthelloGame final : public Game {
 public:
  OthelloGame(const Variant& variant, const Position& start);

  std::unique_ptr<Game> clone() const override { return std::make_unique<OthelloGame>(*this); }
  std::vector<Point> flips(Point point) const override;

 private:
  Refusal check_empty(Point point) const override;
  void apply(Move move) override;
  void retract(Move move) override;

  Bits discs(Side side) const { return discs_[std::to_underlying(side)]; }
  Bits moves_of(Side side) const;
  Bits flips_of(Move move) const;
  void turn_over(Bits turned, Side to);
  void give_turn(Side side);

  std::array<Bits, 2> discs_;
  Bits legal_ = 0;
  std::array<Bits, 64> flipped_by_{};  // indexed by the square played
};

}  // namespace flipfive::othello
