#include "search/driver.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace flipfive {

namespace {

class Deepening {
 public:
  Deepening(Searcher& searcher, const Game& game, const Limits& limits, Host& host)
      : searcher_(searcher), limits_(limits), host_(host), budget_(limits, host) {
    if (limits.seed) searcher.clear();
    moves_ = searcher.begin(game, limits);
    // A caller who asks for more lines than there are likely moves wants the unlikely ones too.
    if (limits.moves.empty() && std::cmp_greater(limits.lines, moves_.size())) {
      for (const Point move : game.legal_moves()) {
        if (std::ranges::find(moves_, move) == moves_.end()) moves_.push_back(move);
        whole_ = false;
      }
    }
    if (!limits.moves.empty()) {
      moves_ = limits.moves;
      whole_ = false;
    }
    wanted_ = std::min<size_t>(limits.lines, moves_.size());
  }

  Report run() {
    for (int step = 0; step == 0 || !(all_done() || budget_.poll()); ++step) {
      if (wanted_ > 1 && wanted_ == moves_.size()) {
        search_each_move(step);
      } else {
        search_best_moves(step);
      }
      if (!budget_.exhausted()) host_.on_progress(report());
    }
    return report();
  }

 private:
  bool is_done(const Line& line) const {
    return line.settled || (limits_.depth && line.depth >= *limits_.depth);
  }

  bool all_done() const {
    return std::ranges::all_of(lines_, [&](const Line& line) { return is_done(line); });
  }

  void search_each_move(int step) {
    lines_.resize(wanted_);
    for (size_t i = 0; i < wanted_ && (step == 0 || !budget_.exhausted()); ++i) {
      if (step > 0 && is_done(lines_[i])) continue;
      const Pass pass{step, {&moves_[i], 1}, false, step > 0 ? &lines_[i] : nullptr};
      if (auto line = searcher_.search(pass, budget_)) lines_[i] = std::move(*line);
    }
  }

  // Each line after the first is the best among the moves that no earlier line begins with.
  void search_best_moves(int step) {
    std::vector<Line> found;
    for (size_t i = 0; i < wanted_ && (step == 0 || !budget_.exhausted()); ++i) {
      const auto rest = std::span(moves_).subspan(i);
      const Pass pass{step, rest, whole_ && i == 0, best_line_among(rest)};
      auto line = searcher_.search(pass, budget_);
      if (!line) break;
      const auto chosen = std::ranges::find(rest, line->moves.front());
      std::rotate(rest.begin(), chosen, chosen + 1);
      found.push_back(std::move(*line));
    }
    // Scores from different depths compare badly, so an unfinished pass counts only for one line.
    if (found.size() == wanted_) lines_ = std::move(found);
  }

  const Line* best_line_among(std::span<const Point> moves) const {
    const auto found = std::ranges::find_if(lines_, [&](const Line& line) {
      return std::ranges::find(moves, line.moves.front()) != moves.end();
    });
    return found == lines_.end() ? nullptr : &*found;
  }

  Report report() const {
    Report report{lines_, budget_.nodes(), budget_.elapsed_ms()};
    std::ranges::stable_sort(report.lines, std::greater(),
                             [](const Line& line) { return line.score.rank(); });
    return report;
  }

  Searcher& searcher_;
  const Limits& limits_;
  Host& host_;
  Budget budget_;
  std::vector<Point> moves_;
  bool whole_ = true;
  size_t wanted_ = 1;
  std::vector<Line> lines_;
};

}  // namespace

Report deepen(Searcher& searcher, const Game& game, const Limits& limits, Host& host) {
  return Deepening(searcher, game, limits, host).run();
}

}  // namespace flipfive
