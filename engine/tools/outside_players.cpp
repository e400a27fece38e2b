// The manager's end of GTP and of the Gomocup protocol.
#include <chrono>
#include <sstream>
#include <thread>
#include <utility>

#include "tools/gomocup.h"
#include "tools/player.h"
#include "tools/process.h"
#include "tools/text.h"

namespace flipfive::tools {

namespace {

constexpr double kPatienceMs = 120'000;

class GtpPlayer final : public Player {
 public:
  explicit GtpPlayer(std::unique_ptr<Process> process) : process_(std::move(process)) {}
  ~GtpPlayer() override { process_->write_line("quit"); }

  Result<void> new_game(const Variant& variant) override {
    if (!variant.is_othello()) return failure("GTP is for Othello; use --gomocup");
    told_ = 0;
    for (const char* command : {"boardsize 8", "clear_board"}) {
      if (const auto answer = ask(command); !answer) return failure(answer.error());
    }
    return {};
  }

  Result<Point> choose(const Game& game) override {
    const auto moves = game.moves();
    for (; told_ < moves.size(); ++told_) {
      const Move move = moves[told_];
      if (told_ > 0 && moves[told_ - 1].side == move.side) tell_pass(opponent(move.side));
      const auto answer = ask(play(move.side, game.variant().point_name(move.point)));
      if (!answer) return failure(answer.error());
    }
    if (game.passed()) tell_pass(opponent(game.turn()));
    ++told_;
    const auto answer = ask(std::string("genmove ") + side_name(game.turn()));
    if (!answer) return failure(answer.error());
    return game.variant().parse_point(*answer);
  }

 private:
  static std::string play(Side side, const std::string& point) {
    return std::string("play ") + side_name(side) + " " + point;
  }

  // Some engines need to be told of a pass; others have passed by themselves, and refuse it.
  void tell_pass(Side side) { std::ignore = ask(play(side, "pass")); }

  Result<std::string> ask(const std::string& command) {
    process_->write_line(command);
    while (true) {
      const auto line = process_->read_line(kPatienceMs);
      if (!line) return line;
      if (line->starts_with('?')) return failure(quote(command) + " was refused: " + *line);
      if (!line->starts_with('=')) continue;
      std::string word;
      std::istringstream(line->substr(1)) >> word;
      return word;
    }
  }

  std::unique_ptr<Process> process_;
  size_t told_ = 0;
};

class GomocupPlayer final : public Player {
 public:
  GomocupPlayer(std::unique_ptr<Process> process, double time_ms)
      : process_(std::move(process)), time_ms_(time_ms) {}
  ~GomocupPlayer() override { process_->write_line("END"); }

  Result<void> new_game(const Variant& variant) override {
    if (variant.length != 5) return failure("the Gomocup protocol is for five in a row");
    told_ = 0;
    const std::string width = std::to_string(variant.width);
    const auto answer = ask(variant.width == variant.height
                                ? "START " + width
                                : "RECTSTART " + width + "," + std::to_string(variant.height));
    if (!answer) return failure(answer.error());
    process_->write_line("INFO rule " + std::to_string(gomocup_rule_bits(variant.rule)));
    process_->write_line("INFO timeout_turn " + fixed(time_ms_, 0));
    process_->write_line("INFO timeout_match 100000000");
    return {};
  }

  Result<Point> choose(const Game& game) override {
    const Variant& variant = game.variant();
    const auto moves = game.moves();
    std::string command = "BOARD\n";
    for (const Move& move : moves) {
      command += gomocup_name(variant, move.point) + (move.side == game.turn() ? ",1\n" : ",2\n");
    }
    command += "DONE";
    if (told_ > 0 && told_ + 1 == moves.size()) {
      command = "TURN " + gomocup_name(variant, moves.back().point);
    }
    told_ = moves.size() + 1;
    const auto answer = ask(command);
    if (!answer) return failure(answer.error());
    return gomocup_point(variant, *answer);
  }

 private:
  Result<std::string> ask(const std::string& command) {
    // Some engines drop a command that follows their move at once.
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
    process_->write_line(command);
    while (true) {
      const auto line = process_->read_line(kPatienceMs + time_ms_);
      if (!line) return line;
      std::string text = lower_case(*line);
      if (text.starts_with("error") || text.starts_with("unknown")) return failure(*line);
      if (text.starts_with("ok") || std::isdigit(static_cast<unsigned char>(text[0])) != 0)
        return text;
    }
  }

  std::unique_ptr<Process> process_;
  double time_ms_;
  size_t told_ = 0;
};

}  // namespace

Result<std::unique_ptr<Player>> gtp_player(const std::string& command) {
  auto process = Process::start(command);
  if (!process) return failure(process.error());
  return std::make_unique<GtpPlayer>(std::move(*process));
}

Result<std::unique_ptr<Player>> gomocup_player(const std::string& command, double time_ms) {
  auto process = Process::start(command);
  if (!process) return failure(process.error());
  return std::make_unique<GomocupPlayer>(std::move(*process), time_ms);
}

}  // namespace flipfive::tools
