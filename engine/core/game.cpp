#include "core/game.h"

#include <array>
#include <utility>

namespace flipfive {

const char* refusal_name(Refusal refusal) {
  constexpr std::array kNames = {"", "off-board", "occupied", "no-flips", "forbidden", "game-over"};
  return kNames[std::to_underlying(refusal)];
}

const char* refusal_text(Refusal refusal) {
  constexpr std::array kTexts = {
      "is legal",      "is off the board",      "is occupied",
      "flips no disc", "is forbidden to Black", "comes after the end of the game"};
  return kTexts[std::to_underlying(refusal)];
}

bool Game::passed() const {
  if (outcome_) return false;
  return moves_.empty() ? turn() != start_.turn : turn() == moves_.back().side;
}

Refusal Game::check(Point point) const {
  if (point < 0 || point >= variant_.size()) return Refusal::kOffBoard;
  if (outcome_) return Refusal::kGameOver;
  if (position_.cells[point] != Cell::kEmpty) return Refusal::kOccupied;
  return check_empty(point);
}

Refusal Game::play(Point point) {
  const Refusal refusal = check(point);
  if (refusal == Refusal::kNone) {
    moves_.push_back({point, turn()});
    apply(moves_.back());
  }
  return refusal;
}

bool Game::undo() {
  if (moves_.empty()) return false;
  const Move last = moves_.back();
  moves_.pop_back();
  retract(last);
  position_.turn = last.side;
  outcome_.reset();
  return true;
}

std::vector<Point> Game::legal_moves() const {
  std::vector<Point> legal;
  for (Point point = 0; point < variant_.size(); ++point) {
    if (check(point) == Refusal::kNone) legal.push_back(point);
  }
  return legal;
}

}  // namespace flipfive
