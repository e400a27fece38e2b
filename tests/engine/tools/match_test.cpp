#include "tools/match.h"

#include "engines.h"
#include "tools/elo.h"
#include "tools/perft.h"

using namespace flipfive;
using namespace flipfive::testing;
using namespace flipfive::tools;

TEST_CASE("perft") {
  const auto othello = game_after("othello");
  int depth = 0;
  for (const uint64_t leaves : {4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288}) {
    CHECK(perft(*othello, ++depth) == leaves);
  }
  CHECK(perft(*game_after("row:3x3:3"), 9) == 255168);
}

TEST_CASE("Elo, its margin and the sequential test") {
  Tally tally;
  for (int i = 0; i < 50; ++i) {
    tally.add_pair(1, 1);
    tally.add_pair(0, 1);
  }
  CHECK(tally.text() == "75.0% (+150 =0 -50), Elo 191 +- 46");
  CHECK(tally.log_likelihood_ratio(0, 20) > kSprtBound);
  CHECK(tally.log_likelihood_ratio(300, 400) < -kSprtBound);

  Tally few;
  few.add_pair(1, 1);
  few.add_pair(1, 1);
  CHECK(few.log_likelihood_ratio(0, 20) < kSprtBound);
}

TEST_CASE("an outside engine forfeits by an illegal move, and one that exits is an error") {
  const auto play = [](const char* script) {
    std::array<Contestant, 2> contestants{Contestant{own_player(loaded_engine(), {.depth = 1})},
                                          Contestant{*gtp_player(script)}};
    return play_game(*game_after("othello"), contestants, Side::kBlack, 60);
  };
  CHECK(play("while read line; do printf '= a1\\n\\n'; done").value() == 1);
  CHECK(mentions(play("exit").error(), "exited"));
}
