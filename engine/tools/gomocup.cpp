#include "tools/gomocup.h"

#include <algorithm>
#include <optional>
#include <ostream>
#include <sstream>

#include "games/engine.h"
#include "games/make_game.h"
#include "tools/protocol_line.h"
#include "tools/text.h"

namespace flipfive::tools {

namespace {

constexpr int kLength = 5;

// Exactly `count` whole numbers with commas between.
std::optional<std::vector<int64_t>> numbers_in(std::string text, size_t count) {
  std::ranges::replace(text, ',', ' ');
  std::istringstream stream(text);
  std::vector<int64_t> numbers(count);
  for (int64_t& number : numbers) stream >> number;
  std::string rest;
  if (!stream || stream >> rest) return std::nullopt;
  return numbers;
}

class Session {
 public:
  Session(std::istream& input, std::span<const uint8_t> weights, size_t table_bytes, Limits limits)
      : input_(input), weights_(weights), table_bytes_(table_bytes), limits_(std::move(limits)) {}

  /// The reply, which is empty for a command that has none.
  Result<std::string> answer(const std::string& command, const std::string& rest) {
    started_ms_ = host_.now_ms();
    if (command == "about") return R"(name="Flipfive", version=")" FLIPFIVE_VERSION "\"";
    if (command == "info") return take_setting(rest);
    if (command == "start") return start(rest + "," + rest);
    if (command == "rectstart") return start(rest);
    const auto known = {"restart", "begin", "turn", "board", "play", "takeback"};
    if (std::ranges::find(known, command) == known.end())
      return "UNKNOWN command " + quote(command);

    if (command == "board") return read_board();
    if (stones_.empty()) return failure("START must come first");
    if (command == "restart") {
      return start(std::to_string(variant_.width) + "," + std::to_string(variant_.height));
    }
    if (command == "begin") return think();
    const Point point = gomocup_point(variant_, rest);
    if (point == kNoPoint) return failure(quote(rest) + " is not a point of the board");
    if (command == "takeback") {
      if (stones_[point] == Owner::kNobody) return failure(quote(rest) + " is empty");
      stones_[point] = Owner::kNobody;
      return "OK";
    }
    if (stones_[point] != Owner::kNobody) return failure(quote(rest) + " is occupied");
    stones_[point] = command == "play" ? Owner::kEngine : Owner::kOpponent;
    return command == "play" ? gomocup_name(variant_, point) : think();
  }

 private:
  enum class Owner : uint8_t { kNobody, kEngine, kOpponent };  // numbered as BOARD numbers them

  Result<std::string> start(const std::string& sides) {
    const auto size = numbers_in(sides, 2);
    if (!size || std::ranges::min(*size) < kMinSide || std::ranges::max(*size) > kMaxSide ||
        std::ranges::max(*size) < kLength) {
      return failure("the sides must be from 3 to 26, and one at least 5");
    }
    variant_.width = static_cast<int>((*size)[0]);
    variant_.height = static_cast<int>((*size)[1]);
    stones_.assign(variant_.size(), Owner::kNobody);
    if (const auto loaded = load(); !loaded) return failure(loaded.error());
    engine_.clear();
    return "OK";
  }

  Result<void> load() {
    // The rest of the program needs about this much beside its table.
    constexpr int64_t kOverhead = int64_t{32} << 20;
    const size_t allowed = std::max<int64_t>(max_memory_ - kOverhead, int64_t{1} << 20);
    const size_t bytes = max_memory_ > 0 ? std::min(table_bytes_, allowed) : table_bytes_;
    if (bytes == loaded_bytes_) return {};
    auto loaded = engine_.load(variant_, weights_, bytes);
    if (loaded) loaded_bytes_ = bytes;
    return loaded;
  }

  // INFO is never answered, so a setting that cannot be honoured is reported with the next move.
  std::string take_setting(const std::string& setting) {
    std::istringstream stream(setting);
    std::string key;
    int64_t value = 0;
    if (!(stream >> key >> value) || (value < 0 && key != "time_left")) return "";
    if (key == "timeout_turn") turn_ms_ = static_cast<double>(value);
    if (key == "timeout_match") has_match_limit_ = value > 0;
    if (key == "time_left") left_ms_ = static_cast<double>(value);
    if (key == "max_memory") max_memory_ = value;
    if (key == "rule") rule_bits_ = value;
    return "";
  }

  // Reads on to DONE whatever is wrong, so that the next command is not taken for a stone.
  Result<std::string> read_board() {
    std::vector<Owner> stones(stones_.size());
    std::string wrong;
    std::string word;
    for (std::string line; read_protocol_line(input_, line);) {
      if (!(std::istringstream(lower_case(line)) >> word)) continue;
      if (word == "done") break;
      const auto stone = numbers_in(line, 3);
      const Point point = gomocup_point(variant_, line.substr(0, line.rfind(',')));
      const bool valid = stone && ((*stone)[2] == 1 || (*stone)[2] == 2) && point != kNoPoint &&
                         !stones.empty() && stones[point] == Owner::kNobody;
      if (valid) stones[point] = static_cast<Owner>((*stone)[2]);
      if (!valid && wrong.empty()) wrong = line;
    }
    if (stones_.empty()) return failure("START must come first");
    if (word != "done") return failure("BOARD must end with DONE");
    if (!wrong.empty()) return failure(quote(wrong) + " is not an empty point and then 1 or 2");
    stones_ = stones;
    return think();
  }

  Position position() const {
    const auto count = [&](Owner owner) { return std::ranges::count(stones_, owner); };
    const Side own = count(Owner::kEngine) >= count(Owner::kOpponent) ? Side::kBlack : Side::kWhite;
    const std::array cells = {Cell::kEmpty, stone_of(own), stone_of(opponent(own))};
    Position position{.turn = own};
    for (const Owner owner : stones_) position.cells.push_back(cells[static_cast<size_t>(owner)]);
    return position;
  }

  double thinking_ms() {
    constexpr double kMovesToPlanFor = 20;
    constexpr double kLargestReserveMs = 30;
    double time_ms = std::min(turn_ms_, limits_.time_ms.value_or(turn_ms_));
    if (has_match_limit_ && left_ms_) time_ms = std::min(time_ms, *left_ms_ / kMovesToPlanFor);
    return time_ms - std::min(time_ms / 10, kLargestReserveMs) - (host_.now_ms() - started_ms_);
  }

  Result<std::string> think() {
    const int64_t known = gomocup_rule_bits(Rule::kExact) | gomocup_rule_bits(Rule::kRenju);
    if ((rule_bits_ & ~known) != 0) return failure("only rules 0, 1 and 4 are supported");
    variant_.rule = Rule::kFreestyle;
    for (const Rule rule : {Rule::kExact, Rule::kRenju}) {
      if ((rule_bits_ & gomocup_rule_bits(rule)) != 0) variant_.rule = rule;
    }
    if (const auto loaded = load(); !loaded) return failure(loaded.error());
    const auto game = make_game(variant_, position());
    if (!game) return failure(game.error());
    if ((*game)->passed()) return failure("every empty point is forbidden");
    Limits limits = limits_;
    limits.time_ms = thinking_ms();
    const auto report = engine_.search(**game, limits, host_);
    if (!report) return failure(report.error());
    stones_[report->move()] = Owner::kEngine;
    return "MESSAGE depth " + std::to_string(report->best().depth) + ", " +
           score_text(report->best().score) + "\n" + gomocup_name(variant_, report->move());
  }

  std::istream& input_;
  std::span<const uint8_t> weights_;
  size_t table_bytes_;
  Limits limits_;
  Engine engine_;
  Host host_;
  size_t loaded_bytes_ = 0;
  Variant variant_{Rule::kFreestyle, 15, 15, kLength};
  std::vector<Owner> stones_;  // empty until START
  double started_ms_ = 0;
  double turn_ms_ = 5000;
  bool has_match_limit_ = true;
  std::optional<double> left_ms_;
  int64_t max_memory_ = 0;
  int64_t rule_bits_ = 0;
};

}  // namespace

std::string gomocup_name(const Variant& variant, Point point) {
  return std::to_string(point % variant.width) + "," + std::to_string(point / variant.width);
}

Point gomocup_point(const Variant& variant, const std::string& name) {
  const auto place = numbers_in(name, 2);
  if (!place || std::ranges::min(*place) < 0 || std::ranges::max(*place) > kMaxSide)
    return kNoPoint;
  return variant.point_at(static_cast<int>((*place)[1]), static_cast<int>((*place)[0]));
}

void serve_gomocup(std::istream& input, std::ostream& output, std::span<const uint8_t> weights,
                   size_t table_bytes, const Limits& limits) {
  Session session(input, weights, table_bytes, limits);
  for (std::string line; read_protocol_line(input, line);) {
    std::istringstream words(lower_case(line));
    std::string command;
    std::string rest;
    if (!(words >> command)) continue;
    if (command == "end") return;
    std::getline(words >> std::ws, rest);
    const auto reply = session.answer(command, rest);
    const std::string text = reply ? *reply : "ERROR " + reply.error();
    if (!text.empty()) output << text << '\n' << std::flush;
  }
}

}  // namespace flipfive::tools
