#include "records/record.h"

#include <utility>

#include "games/make_game.h"

namespace flipfive::records {

namespace {
constexpr int kSquares = 64;
}  // namespace

Ending Ending::from_score(int black, int white) {
  Ending ending{.score = {{black, white}}};
  if (black != white) ending.winner = black > white ? Side::kBlack : Side::kWhite;
  return ending;
}

Ending Ending::from_margin(int black_lead) {
  if (black_lead % 2 != 0 || black_lead < -kSquares || black_lead > kSquares) {
    return {.winner = black_lead > 0 ? Side::kBlack : Side::kWhite};
  }
  return from_score((kSquares + black_lead) / 2, (kSquares - black_lead) / 2);
}

std::optional<Ending> Ending::on_board(const Game& game) {
  if (!game.outcome()) return std::nullopt;
  const std::optional<Side> winner = game.outcome()->winner;
  if (!game.variant().is_othello()) return Ending{.winner = winner};
  if (!winner) return from_margin(0);
  const int margin = kSquares - 2 * game.position().count(stone_of(opponent(*winner)));
  return from_margin(winner == Side::kBlack ? margin : -margin);
}

Record Record::of(const Game& game) {
  Record record{.variant = game.variant(), .start = game.start(), .ending = Ending::on_board(game)};
  for (const Move move : game.moves()) record.nodes.push_back({move, record.length++});
  return record;
}

std::unique_ptr<Game> Record::game() const {
  auto game = *make_game(variant, start);
  for (int node = 1; node <= length; ++node) game->play(nodes[node].move.point);
  return game;
}

std::vector<std::vector<int>> Record::children() const {
  std::vector<std::vector<int>> children(nodes.size());
  for (int node = 1; std::cmp_less(node, nodes.size()); ++node) {
    children[nodes[node].parent].push_back(node);
  }
  return children;
}

}  // namespace flipfive::records
