#include "tools/player.h"

#include <utility>

namespace flipfive::tools {

namespace {

class OwnPlayer final : public Player {
 public:
  OwnPlayer(Engine engine, Limits limits)
      : engine_(std::move(engine)), limits_(std::move(limits)) {}

  Result<void> new_game(const Variant& /*variant*/) override {
    engine_.clear();
    return {};
  }

  Result<Point> choose(const Game& game) override {
    Host host;
    const auto report = engine_.search(game, limits_, host);
    if (!report) return failure(report.error());
    return report->move();
  }

 private:
  Engine engine_;
  Limits limits_;
};

}  // namespace

std::unique_ptr<Player> own_player(Engine engine, const Limits& limits) {
  return std::make_unique<OwnPlayer>(std::move(engine), limits);
}

}  // namespace flipfive::tools
