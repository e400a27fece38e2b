// Every proved score is checked against searches that know only the rules.
#include <algorithm>
#include <map>
#include <string>
#include <unordered_map>
#include <utility>

#include "row/prover.h"
#include "row/tactics.h"
#include "support.h"

using namespace flipfive;
using namespace flipfive::row;
using namespace flipfive::row::testing;
using Kind = Score::Kind;

namespace {

const std::vector<Variant> kVariants = {{Rule::kFreestyle, 4, 3, 3}, {Rule::kFreestyle, 5, 5, 4},
                                        {Rule::kFreestyle, 8, 8, 5}, {Rule::kFreestyle, 9, 9, 6},
                                        {Rule::kExact, 6, 6, 3},     {Rule::kExact, 9, 9, 5},
                                        {Rule::kRenju, 10, 10, 5}};
constexpr int kRounds = 40;

bool has_winner(const Game& game) { return game.outcome() && game.outcome()->winner; }

// Decides by trying every move whether one side can force a win within a number of plies.
class BruteForce {
 public:
  BruteForce(const Game& game, Side winner) : game_(game.clone()), winner_(winner) {
    for (Point point = 0; point < game.variant().size(); ++point) {
      if (game.position().cells[point] == Cell::kEmpty) points_.push_back(point);
    }
  }

  bool wins_within(int plies) { return search(0, plies); }
  bool wins_after(Point move, int plies) {
    return play(std::ranges::find(points_, move) - points_.begin(), 0, plies);
  }

 private:
  bool play(size_t index, uint64_t key, int plies) {
    key |= uint64_t{game_->turn() == Side::kBlack ? 1U : 2U} << (2 * index);
    game_->play(points_[index]);
    const bool wins = search(key, plies - 1);
    game_->undo();
    return wins;
  }

  bool search(uint64_t key, int plies) {
    if (game_->outcome()) return game_->outcome()->winner == winner_;
    if (plies == 0) return false;
    const bool attacking = game_->turn() == winner_;
    const uint64_t name = key << 8 | plies << 1 | static_cast<int>(attacking);
    if (const auto found = known_.find(name); found != known_.end()) return found->second;
    // Short wins first, which saves most of the work.
    for (const int depth : {1, plies}) {
      for (size_t i = 0; i < points_.size(); ++i) {
        if (game_->check(points_[i]) != Refusal::kNone) continue;
        if (depth == plies ? play(i, key, plies) == attacking : ends_in_a_win(points_[i])) {
          return known_[name] = attacking;
        }
      }
    }
    return known_[name] = !attacking;
  }

  bool ends_in_a_win(Point move) {
    game_->play(move);
    const bool won = has_winner(*game_);
    game_->undo();
    return won;
  }

  std::unique_ptr<Game> game_;
  Side winner_;
  std::vector<Point> points_;
  std::unordered_map<uint64_t, bool> known_;
};

// `only` says that the line's first move was the only one considered.
void check_claim(const Game& game, const Line& line, bool only) {
  const int empties = game.position().count(Cell::kEmpty);
  const auto plies = static_cast<int>(line.score.value);
  const Point move = line.moves.front();
  BruteForce ours(game, game.turn());
  BruteForce theirs(game, opponent(game.turn()));
  if (line.score.is_proved()) REQUIRE(plies <= empties);
  if (line.score.kind == Kind::kWin) REQUIRE(ours.wins_after(move, plies));
  if (line.score.kind == Kind::kLoss) {
    REQUIRE((only ? theirs.wins_after(move, plies) : theirs.wins_within(plies)));
  }
  if (line.score.kind == Kind::kExact) {
    REQUIRE_FALSE((only ? ours.wins_after(move, empties) : ours.wins_within(empties)));
    REQUIRE_FALSE(theirs.wins_after(move, empties));
  }
}

// A random position with a few stones taken off again, and with the points that win at once filled.
std::unique_ptr<Game> quiet_game(const Variant& variant, int empties, Random& random) {
  Position position = random_game(variant, 1, random)->position();
  const int side = std::min(variant.width, 5);
  const int corner = random.below(variant.width - side + 1);
  while (position.count(Cell::kEmpty) < empties) {
    const int row = corner + random.below(side);
    const Point point = variant.point_at(row, corner + random.below(side));
    if (point != kNoPoint) position.cells[point] = Cell::kEmpty;
  }
  position.turn = random.below(2) == 0 ? Side::kBlack : Side::kWhite;
  for (Point point = 0; point < variant.size(); ++point) {
    for (const Side side : {Side::kBlack, Side::kWhite}) {
      if (position.cells[point] != Cell::kEmpty) continue;
      const auto game = make_game(variant, {position.cells, side});
      if (game && (*game)->play(point) == Refusal::kNone && has_winner(**game)) {
        position.cells[point] = stone_of(opponent(side));
      }
    }
  }
  auto game = make_game(variant, position);
  const bool usable = game && !(*game)->outcome() && position.count(Cell::kEmpty) <= empties;
  return usable ? std::move(*game) : quiet_game(variant, empties, random);
}

// Plays the engine's win out, against every reply at first and then against its own best.
void replay_win(Player& player, Game& game, double most_plies, int plies_of_all_replies) {
  const Side winner = game.turn();
  const Report report = player.search(game, {.nodes = 1'000'000, .exact = true});
  REQUIRE(report.best().score.kind == Kind::kWin);
  REQUIRE(report.best().score.value <= most_plies);
  REQUIRE(game.play(report.move()) == Refusal::kNone);
  if (game.outcome()) {
    REQUIRE(game.outcome()->winner == winner);
  } else {
    const auto replies = plies_of_all_replies > 0
                             ? game.legal_moves()
                             : std::vector{player.search(game, {.nodes = 300}).move()};
    for (const Point reply : replies) {
      game.play(reply);
      REQUIRE_FALSE(game.outcome());
      replay_win(player, game, report.best().score.value - 2, plies_of_all_replies - 1);
      game.undo();
    }
  }
  game.undo();
}

}  // namespace

TEST_CASE("proved scores agree with brute force under every rule") {
  Player player;
  Random random(3);
  std::map<Kind, int> seen;
  for (const Variant& variant : kVariants) {
    for (int round = 0; round < kRounds; ++round) {
      const auto game = quiet_game(variant, 3 + round % 8, random);

      CAPTURE(variant.name());
      CAPTURE(game->position().text());
      const Line exact = player.search(*game, {.exact = true}).best();
      check_claim(*game, exact, false);
      ++seen[exact.score.kind];
      if (variant.rule != Rule::kRenju) CHECK(exact.score.is_proved());

      player.clear();
      check_claim(*game, player.search(*game, {.depth = 1 + round % 7}).best(), false);
      const auto moves = game->legal_moves();
      const Limits one{
          .nodes = 100'000, .exact = round % 2 == 0, .moves = {moves[random.below(moves.size())]}};
      const Line single = player.search(*game, one).best();
      check_claim(*game, single, true);
      ++seen[single.score.kind];
    }
  }
  CHECK(seen[Kind::kWin] > 10);
  CHECK(seen[Kind::kLoss] > 10);
  CHECK(seen[Kind::kExact] > 10);
}

TEST_CASE("the hunt for a win agrees with brute force for both sides") {
  const auto board = std::make_unique<Board>();
  Evaluator evaluator(*board, network());
  Prover prover(*board, evaluator, 1 << 16);
  Random random(4);
  Host host;
  std::map<std::optional<int>, int> proofs;  // by limit
  for (const Variant& variant : kVariants) {
    for (int round = 0; round < kRounds; ++round) {
      const auto game = quiet_game(variant, 8 + round % 5, random);
      CAPTURE(variant.name());
      CAPTURE(game->position().text());
      board->set(variant, game->position());
      if (board->has_at_least(game->turn(), Threat::kFive)) continue;
      for (const Side attacker : {Side::kBlack, Side::kWhite}) {
        BruteForce check(*game, attacker);
        for (const auto most_plies : std::initializer_list<std::optional<int>>{4, {}, 7, 5}) {
          Budget budget({}, host);
          const Proof proof = prover.hunt(
              {attacker, allowed_moves(*board, board->empties()), 500, most_plies}, 1e9, budget);
          if (!proof.is_proved()) continue;
          ++proofs[most_plies];
          REQUIRE(proof.plies <= most_plies.value_or(proof.plies));
          REQUIRE((attacker == game->turn()
                       ? check.wins_after(point_of(proof.move, variant.width), proof.plies)
                       : check.wins_within(proof.plies)));
        }
      }
    }
  }
  CHECK(proofs[std::nullopt] > 20);
  CHECK(proofs[5] > 20);
}

TEST_CASE("small boards have their known results") {
  Player player(8 << 20);
  for (const auto& [name, kind] : std::map<std::string, Kind>{{"row:3x3:3", Kind::kExact},
                                                              {"row:4x4:4", Kind::kExact},
                                                              {"row:5x4:4", Kind::kExact},
                                                              {"row:5x5:4", Kind::kExact},
                                                              {"row:4x3:3", Kind::kWin},
                                                              {"row:6x5:4", Kind::kWin},
                                                              {"row:6x6:4", Kind::kWin}}) {
    CAPTURE(name);
    CHECK(player.search(*game_after(name, ""), {.exact = true}).best().score.kind == kind);
  }
}

TEST_CASE("a claimed win holds against every reply, within its length") {
  Player player;
  replay_win(player, *game_after("row:4x3:3", ""), 7, 12);
  replay_win(player, *game_after("row:6x5:4", ""), 11, 1);
  replay_win(player, *game_after("five", "d4 a1 e5 a8 e4 h1"), 9, 1);
}

TEST_CASE("a far-off four that breaks the attack is not overlooked") {
  // Black's double three wins, unless White's fours in the corner lead to five first.
  Player player;
  const auto safe = game_after("gomoku", "h8 a1 i8 a15 j9 o1 j10 o15");
  CHECK(player.search(*safe, {.depth = 3}).best().score == Score{Kind::kWin, 5});

  const auto unsafe = game_after("gomoku", "h8 b2 i8 c2 j9 d2 j10 e3 a2 e4");
  const Limits double_three{.nodes = 5000, .moves = {unsafe->variant().parse_point("j8")}};
  CHECK(player.search(*unsafe, double_three).best().score.kind == Kind::kLoss);
}

TEST_CASE("White wins in Renju by a four whose block is forbidden") {
  // h8 would be Black's double three.
  const std::string moves = "f8 e5 g8 f6 h9 g7 h10 a15 d4";
  Player player;
  const auto renju = game_after("renju", moves);
  const Report report = player.search(*renju, {.depth = 2});
  CHECK(report.best().score == Score{Kind::kWin, 3});
  CHECK(renju->variant().point_name(report.move()) == "i9");
  CHECK(player.search(*game_after("gomoku", moves), {.depth = 2}).best().score.kind != Kind::kWin);
}

TEST_CASE("six in a row wins only where overlines count") {
  const std::string moves = "c8 a1 d8 c1 e8 e1 g8 a15 h8 c15";
  Player player;
  CHECK(player.search(*game_after("gomoku", moves), {.depth = 1}).best().score.value == 1);
  for (const char* name : {"gomoku-standard", "renju"}) {
    CHECK(player.search(*game_after(name, moves), {.depth = 1}).best().score !=
          Score{Kind::kWin, 1});
  }
}
