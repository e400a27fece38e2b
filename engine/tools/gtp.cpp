#include "tools/gtp.h"

#include <array>
#include <charconv>
#include <functional>
#include <iterator>
#include <map>
#include <ostream>
#include <sstream>
#include <utility>

#include "games/make_game.h"
#include "records/record.h"
#include "tools/protocol_line.h"
#include "tools/text.h"

namespace flipfive::tools {

namespace {

using Words = std::vector<std::string>;
using Reply = Result<std::string>;

std::optional<Side> side_named(const std::string& word) {
  const std::string name = lower_case(word);
  if (name == "b" || name == "black") return Side::kBlack;
  if (name == "w" || name == "white") return Side::kWhite;
  return std::nullopt;
}

std::optional<int> count_in(const std::string& word) {
  int count = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), count);
  if (error != std::errc() || *end != '\0' || count < 0) return std::nullopt;
  return count;
}

class Session {
 public:
  Session(Engine& engine, Limits limits) : engine_(engine), limits_(std::move(limits)) {}

  Reply answer(const std::string& name, const Words& arguments) {
    const auto command = commands_.find(name);
    if (command == commands_.end()) return failure("unknown command");
    if (arguments.size() != command->second.arity) {
      return failure("syntax error: " + name + " takes " + std::to_string(command->second.arity) +
                     " arguments");
    }
    return command->second.run(arguments);
  }

 private:
  struct Command {
    size_t arity;
    std::function<Reply(const Words&)> run;
  };
  struct Clock {
    double seconds;
    int moves;  // to be made in that time; 0 for the rest of the game
  };

  Reply list_commands() const {
    std::string list;
    for (const auto& [name, command] : commands_) list += (list.empty() ? "" : "\n") + name;
    return list;
  }

  Reply clear_board() {
    game_ = make_game(Variant{});
    is_pass_.clear();
    clocks_ = {first_clock_, first_clock_};
    engine_.clear();
    return "";
  }

  bool must_pass(Side side) const {
    return game_->outcome() || (game_->passed() && game_->turn() != side);
  }

  // The game passes by itself, so a pass that the controller sends is only noted for `undo`.
  Reply play(const Words& words) {
    const auto side = side_named(words[0]);
    if (!side) return failure("syntax error: " + quote(words[0]) + " is not a colour");
    const bool is_pass = lower_case(words[1]) == "pass";
    if (is_pass && !must_pass(*side)) return failure("illegal move: no pass is due");
    if (!is_pass) {
      if (!game_->outcome() && *side != game_->turn()) return failure("illegal move: out of turn");
      const Refusal refusal = game_->play(game_->variant().parse_point(words[1]));
      if (refusal != Refusal::kNone) {
        return failure("illegal move: " + quote(words[1]) + " " + refusal_text(refusal));
      }
    }
    is_pass_.push_back(is_pass);
    return "";
  }

  Reply choose(const std::string& colour) {
    const auto side = side_named(colour);
    if (!side) return failure("syntax error: " + quote(colour) + " is not a colour");
    if (must_pass(*side)) return "pass";
    if (*side != game_->turn()) return failure("out of turn");
    Limits limits = limits_;
    if (const auto& clock = clocks_[std::to_underlying(*side)]) {
      const int own_moves_left = game_->position().count(Cell::kEmpty) / 2 + 1;
      const double share_ms =
          900.0 * clock->seconds / (clock->moves > 0 ? clock->moves : own_moves_left);
      limits.time_ms = std::min(limits.time_ms.value_or(share_ms), share_ms);
    }
    Host host;
    const auto report = engine_.search(*game_, limits, host);
    if (!report) return failure(report.error());
    charge(*side, report->time_ms);
    return game_->variant().point_name(report->move());
  }

  // A controller need not send time_left, so the main time is counted down here as well.
  void charge(Side side, double time_ms) {
    auto& clock = clocks_[std::to_underlying(side)];
    if (clock && clock->moves == 0) clock->seconds = std::max(clock->seconds - time_ms / 1000, 0.0);
  }

  Reply generate(const Words& words) {
    auto move = choose(words[0]);
    if (move) std::ignore = play({words[0], *move});
    return move;
  }

  Reply undo() {
    if (is_pass_.empty()) return failure("cannot undo");
    if (!is_pass_.back()) game_->undo();
    is_pass_.pop_back();
    return "";
  }

  Reply set_time(const Words& words) {
    const auto main = count_in(words[0]);
    const auto period = count_in(words[1]);
    const auto moves = count_in(words[2]);
    if (!main || !period || !moves) return failure("syntax error: times are whole seconds");
    first_clock_ = *main > 0 ? Clock{1.0 * *main, 0} : Clock{1.0 * *period, *moves};
    if (*period > 0 && *moves == 0) first_clock_.reset();  // the protocol's "no time limit"
    clocks_ = {first_clock_, first_clock_};
    return "";
  }

  Reply set_time_left(const Words& words) {
    const auto side = side_named(words[0]);
    const auto seconds = count_in(words[1]);
    const auto moves = count_in(words[2]);
    if (!side || !seconds || !moves)
      return failure("syntax error: give a colour, seconds and moves");
    clocks_[std::to_underlying(*side)] = Clock{1.0 * *seconds, *moves};
    return "";
  }

  Reply final_score() const {
    const auto ending = records::Ending::on_board(*game_);
    if (!ending) return failure("cannot score");
    const auto [black, white] = *ending->score;
    if (black == white) return "0";
    return (black > white ? "B+" : "W+") + std::to_string(std::abs(black - white));
  }

  Reply show_board() const {
    const std::string cells = game_->position().text();
    std::string board = std::string(side_name(game_->turn())) + " to move\n  abcdefgh";
    for (size_t row = 0; row < 8; ++row) {
      board += "\n" + std::to_string(row + 1) + " " + cells.substr(8 * row, 8);
    }
    return board;
  }

  static Reply require(bool condition, const char* complaint) {
    return condition ? Reply("") : failure(complaint);
  }

  Engine& engine_;
  Limits limits_;
  std::unique_ptr<Game> game_ = make_game(Variant{});
  std::vector<bool> is_pass_;  // for each move that the controller knows of
  std::optional<Clock> first_clock_;
  std::array<std::optional<Clock>, 2> clocks_;
  std::map<std::string, Command> commands_ = {
      {"protocol_version", {0, [](const Words&) { return "2"; }}},
      {"name", {0, [](const Words&) { return "Flipfive"; }}},
      {"version", {0, [](const Words&) { return FLIPFIVE_VERSION; }}},
      {"quit", {0, [](const Words&) { return ""; }}},
      {"known_command",
       {1, [this](const Words& w) { return commands_.contains(w[0]) ? "true" : "false"; }}},
      {"list_commands", {0, [this](const Words&) { return list_commands(); }}},
      {"list_games", {0, [](const Words&) { return "Othello"; }}},
      {"set_game",
       {1, [](const Words& w) { return require(w[0] == "Othello", "unsupported game"); }}},
      {"boardsize", {1, [](const Words& w) { return require(w[0] == "8", "unacceptable size"); }}},
      {"komi", {1, [](const Words&) { return ""; }}},
      {"clear_board", {0, [this](const Words&) { return clear_board(); }}},
      {"play", {2, [this](const Words& w) { return play(w); }}},
      {"genmove", {1, [this](const Words& w) { return generate(w); }}},
      {"reg_genmove", {1, [this](const Words& w) { return choose(w[0]); }}},
      {"undo", {0, [this](const Words&) { return undo(); }}},
      {"time_settings", {3, [this](const Words& w) { return set_time(w); }}},
      {"time_left", {3, [this](const Words& w) { return set_time_left(w); }}},
      {"final_score", {0, [this](const Words&) { return final_score(); }}},
      {"showboard", {0, [this](const Words&) { return show_board(); }}},
  };
};

}  // namespace

void serve_gtp(std::istream& input, std::ostream& output, Engine& engine, const Limits& limits) {
  Session session(engine, limits);
  for (std::string line; read_protocol_line(input, line);) {
    std::istringstream stream(line.substr(0, line.find('#')));
    std::string id;
    std::string name;
    if (!(stream >> name)) continue;
    if (count_in(name)) {
      id = name;
      stream >> name;
    }
    const Reply reply = session.answer(name, {std::istream_iterator<std::string>(stream), {}});
    output << (reply ? '=' : '?') << id << ' ' << (reply ? *reply : reply.error()) << "\n\n"
           << std::flush;
    if (name == "quit" && reply) return;
  }
}

}  // namespace flipfive::tools
