#include "training/samples.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <fstream>
#include <optional>
#include <utility>

#include "games/make_game.h"

namespace flipfive {

namespace {

constexpr std::string_view kKinds = "exwl";  // in the order of Score::Kind

std::string_view take_until(std::string_view& text, char separator) {
  const auto word = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(word.size() + 1, text.size()));
  return word;
}

std::optional<SamplePly> parse_ply(const Game& game, std::string_view word) {
  SamplePly ply{game.variant().parse_point(take_until(word, '/'))};
  if (word.empty()) return ply;
  ply.best = game.variant().parse_point(take_until(word, '/'));
  const size_t kind = word.empty() ? std::string_view::npos : kKinds.find(word.front());
  if (kind == std::string_view::npos || game.check(ply.best) != Refusal::kNone) return std::nullopt;
  ply.score.kind = static_cast<Score::Kind>(kind);
  const char* end = std::to_address(word.end());
  const auto parsed = std::from_chars(&word.front() + 1, end, ply.score.value);
  if (parsed.ec != std::errc() || parsed.ptr != end || !std::isfinite(ply.score.value)) {
    return std::nullopt;
  }
  return ply;
}

}  // namespace

std::string sample_line(const Sample& sample) {
  std::string line = sample.variant.name();
  for (const SamplePly& ply : sample.plies) {
    line += ' ' + sample.variant.point_name(ply.move);
    if (ply.best == kNoPoint) continue;
    line += '/' + sample.variant.point_name(ply.best) + '/';
    line += kKinds[std::to_underlying(ply.score.kind)];
    std::array<char, 32> digits;
    const double rounded = std::round(ply.score.value * 100) / 100;
    line.append(digits.data(), std::to_chars(digits.begin(), digits.end(), rounded).ptr);
  }
  return line;
}

Result<Sample> parse_sample(std::string_view line) {
  const auto variant = Variant::parse(take_until(line, ' '));
  if (!variant) return failure(variant.error());
  Sample sample{*variant};
  const auto game = make_game(*variant);
  while (!line.empty()) {
    const auto word = take_until(line, ' ');
    const auto ply = parse_ply(*game, word);
    if (!ply || game->play(ply->move) != Refusal::kNone) {
      return failure(quote(word) + " is not a legal move with a score");
    }
    sample.plies.push_back(*ply);
  }
  return sample;
}

Result<void> read_samples(const std::string& path,
                          const std::function<void(const Sample&)>& visit) {
  std::ifstream file(path);
  if (!file) return failure("cannot read " + path);
  std::string line;
  for (int number = 1; std::getline(file, line) && !file.eof(); ++number) {
    const auto sample = parse_sample(line);
    if (!sample) return failure(path + ", line " + std::to_string(number) + ": " + sample.error());
    visit(*sample);
  }
  return {};
}

}  // namespace flipfive
