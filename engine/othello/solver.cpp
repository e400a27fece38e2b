#include "othello/solver.h"

#include <algorithm>

#include "othello/move_list.h"
#include "othello/stability.h"

namespace flipfive::othello {

namespace {

constexpr size_t kTableBytes = 100 << 10;  // a larger one saves fewer nodes than it costs time
constexpr int kNoScore = -65;

constexpr auto kQuadrantOf = [] {
  std::array<Bits, 64> quadrants{};
  for (int square = 0; square < 64; ++square) quadrants[square] = 0x0F0F0F0FULL << (square & 36);
  return quadrants;
}();

// How many discs of a full line of eight a move turns, by its place and the mover's discs.
constexpr auto kLastFlips = [] {
  std::array<std::array<uint8_t, 256>, 8> counts{};
  for (unsigned place = 0; place < 8; ++place) {
    for (unsigned own = 0; own < 256; ++own) {
      const unsigned above = own >> (place + 1);
      const unsigned below = own & ((1U << place) - 1);
      counts[place][own] = (above != 0 ? std::countr_zero(above) : 0) +
                           (below != 0 ? place - std::bit_width(below) : 0);
    }
  }
  return counts;
}();

constexpr auto kDiagonals = [] {
  std::array<std::array<Bits, 2>, 64> diagonals{};
  for (int square = 0; square < 64; ++square) {
    diagonals[square] = {kRays[square][1] | kRays[square][5], kRays[square][3] | kRays[square][7]};
  }
  return diagonals;
}();

// How many discs a move on the last empty square turns.
int count_last_flips(Bits own, unsigned square) {
  constexpr Bits kColumnA = 0x0101010101010101ULL;
  const unsigned col = square % 8;
  const auto& by_column = kLastFlips[col];
  return by_column[own >> (square & 56) & 0xFF] +
         by_column[(own & kDiagonals[square][0]) * kColumnA >> 56] +
         by_column[(own & kDiagonals[square][1]) * kColumnA >> 56] +
         kLastFlips[square / 8][(own >> col & kColumnA) * 0x0102040810204080ULL >> 56];
}

}  // namespace

Solver::Solver() : table_(kTableBytes) {}

int Solver::solve(const Board& board, Bits moves, int alpha) {
  Bits odd = 0;  // the quadrants with an odd number of empty squares
  for (Bits rest = board.empty(); rest != 0; rest &= rest - 1)
    odd ^= kQuadrantOf[first_square(rest)];
  return solve_sorted(board.own, board.enemy, moves, odd, alpha);
}

[[gnu::always_inline]] inline int Solver::solve_1(Bits own, int square) {
  ++nodes_;
  const int lead = 2 * std::popcount(own) - 63;
  if (const int turned = count_last_flips(own, square)) return lead + 1 + 2 * turned;
  if (const int turned = count_last_flips(~own, square)) return lead - 1 - 2 * turned;
  return lead > 0 ? lead + 1 : lead - 1;
}

[[gnu::always_inline]] inline int Solver::solve_2(Bits own, Bits enemy, int first, int second,
                                                  int alpha) {
  ++nodes_;
  int best = kNoScore;
  if (const Bits turned = flips(own, enemy, first)) {
    best = -solve_1(enemy ^ turned, second);
    if (best > alpha) return best;
  }
  if (const Bits turned = flips(own, enemy, second)) {
    return std::max(best, -solve_1(enemy ^ turned, first));
  }
  if (best != kNoScore) return best;

  best = -kNoScore;
  if (const Bits turned = flips(enemy, own, first)) {
    best = solve_1(own ^ turned, second);
    if (best <= alpha) return best;
  }
  if (const Bits turned = flips(enemy, own, second)) {
    return std::min(best, solve_1(own ^ turned, first));
  }
  return best != -kNoScore ? best : Board{own, enemy}.final_score();
}

int Solver::solve_3(Bits own, Bits enemy, Bits odd, int alpha) {
  const Bits empty = ~(own | enemy);
  int first = first_square(empty & odd);
  int second = first_square(empty ^ bit(first));
  int third = first_square(empty ^ bit(first) ^ bit(second));
  for (int sign = 1;; sign = -1) {
    ++nodes_;
    int best = kNoScore;
    for (int i = 0; i < 3; ++i) {
      if (const Bits turned = flips(own, enemy, first)) {
        const int score =
            -solve_2(enemy ^ turned, own ^ turned ^ bit(first), second, third, ~alpha);
        if (score > alpha) return sign * score;
        best = std::max(best, score);
      }
      first = std::exchange(second, std::exchange(third, first));
    }
    if (best != kNoScore) return sign * best;
    if (sign < 0) return -Board{own, enemy}.final_score();
    std::swap(own, enemy);
    alpha = ~alpha;
  }
}

// The last move in a region tends to keep its discs, so moves in odd quadrants come first.
template <int kEmpties>
int Solver::solve_by_parity(Bits own, Bits enemy, Bits moves, Bits odd, int alpha) {
  ++nodes_;
  const Board board{own, enemy};
  if (const int ceiling = score_ceiling(board, alpha); ceiling <= alpha) return ceiling;
  if (moves == 0) {
    const Bits replies = board.passed().moves();
    if (replies == 0) return board.final_score();
    return -solve_by_parity<kEmpties>(enemy, own, replies, odd, ~alpha);
  }
  int best = kNoScore;
  do {
    const int square = first_square(prefer(prefer(moves, odd), kCorners));
    moves ^= bit(square);
    const Board next = board.after(square);
    const Bits next_odd = odd ^ kQuadrantOf[square];
    int score = 0;
    if constexpr (kEmpties == 4) {
      score = -solve_3(next.own, next.enemy, next_odd, ~alpha);
    } else {
      score = -solve_by_parity<kEmpties - 1>(next.own, next.enemy, next.moves(), next_odd, ~alpha);
    }
    if (score > alpha) return score;
    best = std::max(best, score);
  } while (moves != 0);
  return best;
}

// Fastest first: the move that leaves the fewest replies has the smallest tree.
int Solver::solve_sorted(Bits own, Bits enemy, Bits moves, Bits odd, int alpha) {
  const Board board{own, enemy};
  const int empties = board.empties();
  if (empties == kLeastEmpties)
    return solve_by_parity<kLeastEmpties>(own, enemy, moves, odd, alpha);
  ++nodes_;
  if (moves == 0) {
    const Bits replies = board.passed().moves();
    return replies == 0 ? board.final_score() : -solve_sorted(enemy, own, replies, odd, ~alpha);
  }
  Entry& slot = table_[board.hash()];
  Entry entry{board, -64, 64, kNoSquare};
  if (slot.board == board) {
    if (slot.lower > alpha) return slot.lower;
    if (slot.upper <= alpha) return slot.upper;
    entry = slot;
  }
  if (const int ceiling = score_ceiling(board, alpha); ceiling <= alpha) return ceiling;

  struct Child {
    Board board;
    Bits moves;
    int square;
  };
  MoveList<Child, kMostEmpties> children;
  for (int i = 0; moves != 0; moves &= moves - 1, ++i) {
    const int square = first_square(moves);
    const Board next = board.after(square);
    const Bits replies = next.moves();
    children[i] = {next, replies, square};
    children.add(2 * (std::popcount(replies) + std::popcount(replies & kCorners)) -
                 static_cast<int>((odd >> square & 1) + (kCorners >> square & 1)) -
                 (square == entry.move ? 64 : 0));
  }

  int best = kNoScore;
  do {
    const Child& child = children.pop();
    best = std::max(best, -solve_sorted(child.board.own, child.board.enemy, child.moves,
                                        odd ^ kQuadrantOf[child.square], ~alpha));
    if (best > alpha) entry.move = child.square;
  } while (best <= alpha && !children.empty());
  (best > alpha ? entry.lower : entry.upper) = best;
  slot = entry;
  return best;
}

}  // namespace flipfive::othello
