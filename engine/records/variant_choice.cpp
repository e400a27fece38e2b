#include "records/variant_choice.h"

#include <algorithm>
#include <utility>

#include "records/replay.h"
#include "records/rule_names.h"

namespace flipfive::records {

namespace {

constexpr Variant kOthello;

// Almost any list of points is legal in k in a row, but hardly one in 10,000 begins with five legal
// Othello moves. It takes more than that to overrule the game on screen.
constexpr int kProofOfOthello = 5;
constexpr int kProofAgainstPreference = 12;

bool lists(const std::vector<Variant>& variants, const Variant& variant) {
  return std::ranges::find(variants, variant) != variants.end();
}

bool admits(const Draft& draft, const Variant& variant) {
  if (draft.knowledge == Knowledge::kBoard) {
    const Variant& board = draft.variants.front();
    return !variant.is_othello() && variant.width == board.width && variant.height == board.height;
  }
  if (draft.start) return std::cmp_equal(draft.start->cells.size(), variant.size());
  return draft.variants.empty() || !variant.is_othello();
}

// The likeliest rules that explain the most moves, and the end of the game if any do.
Record replay_on_known_board(const Draft& draft, const std::optional<Variant>& prefer) {
  std::vector<Variant> variants = draft.variants;
  if (prefer) std::ranges::stable_partition(variants, [&](auto each) { return each == prefer; });
  std::optional<Record> best;
  std::pair<size_t, bool> best_fit;
  for (const Variant& variant : variants) {
    Record record = replay(draft, variant);
    const std::pair fit(record.nodes.size(), record.game()->outcome().has_value());
    if (!best || fit > best_fit) {
      best = std::move(record);
      best_fit = fit;
    }
    // Any line that wins by other rules wins in freestyle too.
    if (!best->error && (best_fit.second || variant.rule == Rule::kFreestyle)) break;
  }
  return std::move(*best);
}

bool has_full_centre(const Position& position) {
  return std::ranges::none_of(std::array{27, 28, 35, 36},
                              [&](Point point) { return position.cells[point] == Cell::kEmpty; });
}

bool has_alternating_stones(const Position& position) {
  const int lead = position.count(Cell::kBlack) - position.count(Cell::kWhite);
  return lead == (position.turn == Side::kBlack ? 0 : 1);
}

bool is_surely_othello(const Draft& draft, const Record& as_othello, bool against_preference) {
  if (as_othello.length >= (against_preference ? kProofAgainstPreference : kProofOfOthello)) {
    return true;
  }
  return draft.start && has_full_centre(*draft.start) &&
         !(against_preference && has_alternating_stones(*draft.start));
}

// An illegal move further on is an error in this game, and no reason to think of another.
bool suits(const Draft& draft, const Record& record) {
  return (!record.error || record.length > 0 || draft.start) &&
         std::ranges::none_of(draft.steps.begin() + 1, draft.steps.end(), [&](const Step& step) {
           return step.kind == Step::Kind::kMove && step.place.on(record.variant) == kNoPoint;
         });
}

std::vector<Variant> candidates(const Draft& draft) {
  if (!draft.variants.empty()) return draft.variants;
  std::vector<Variant> variants = {kOthello};
  int extent = 0;
  for (const Step& step : draft.steps) {
    if (step.place.row <= kMaxSide) extent = std::max({extent, step.place.col + 1, step.place.row});
  }
  for (const int side : {8, 15, 19, 20}) {
    if (side > 15 && (extent <= 15 || extent > side)) continue;
    std::ranges::copy(five_in_a_row(side, side), std::back_inserter(variants));
  }
  std::erase_if(variants, [&](const Variant& variant) { return !admits(draft, variant); });
  return variants;
}

Problem ambiguity(std::vector<Variant> variants) {
  std::string names;
  for (const Variant& variant : variants) names += (names.empty() ? "" : ", ") + variant.name();
  return {.reason = "ambiguous",
          .message = "it fits several variants, so say which: " + names,
          .variants = std::move(variants)};
}

std::expected<Record, Problem> replay_unknown(const Draft& draft, std::optional<Variant> prefer) {
  if (prefer && !admits(draft, *prefer)) prefer.reset();
  std::optional<Record> preferred;
  if (prefer) preferred = replay(draft, *prefer);
  const bool suitable = preferred && suits(draft, *preferred);
  if (suitable && prefer == kOthello) return std::move(*preferred);
  if (admits(draft, kOthello)) {
    Record as_othello = replay(draft, kOthello);
    if (is_surely_othello(draft, as_othello, suitable && !preferred->error)) return as_othello;
  }
  if (suitable) return std::move(*preferred);

  std::vector<Variant> fitting;
  std::optional<Record> best;
  for (const Variant& variant : candidates(draft)) {
    Record record = replay(draft, variant);
    if (!best || record.length > best->length) {
      fitting.clear();
      best = std::move(record);
    } else if (record.length < best->length) {
      continue;
    }
    fitting.push_back(variant);
  }
  if (preferred && (!best || preferred->length >= best->length)) return std::move(*preferred);
  if (preferred && preferred->length > 0 && !lists(fitting, *prefer)) fitting.push_back(*prefer);
  if (!best) return refused_record(draft, {"bad-board", "no variant has a board of this size"});
  // With no legal move in any variant, the answer would change nothing.
  if (fitting.size() == 1 || (best->length == 0 && !draft.start)) return std::move(*best);
  return std::unexpected(ambiguity(std::move(fitting)));
}

}  // namespace

std::expected<Record, Problem> replay_in_best_variant(const Draft& draft,
                                                      const ReadOptions& options) {
  if (draft.refusal) return refused_record(draft, *draft.refusal);
  if (draft.knowledge == Knowledge::kRules) return replay(draft, draft.variants.front());
  if (options.variant && admits(draft, *options.variant)) return replay(draft, *options.variant);
  if (draft.knowledge == Knowledge::kBoard) return replay_on_known_board(draft, options.prefer);
  return replay_unknown(draft, options.prefer);
}

}  // namespace flipfive::records
