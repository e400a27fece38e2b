#include "records/draft.h"

#include <utility>

#include "records/fields.h"

namespace flipfive::records {

Point Place::on(const Variant& variant) const {
  switch (origin) {
    case Origin::kName:
      return variant.point_at(variant.is_othello() ? row - 1 : variant.height - row, col);
    case Origin::kTopLeft:
      return variant.point_at(row, col);
    case Origin::kCentre:
      return variant.point_at(row + variant.height / 2, col + variant.width / 2);
  }
  std::unreachable();
}

int Draft::add(int parent, Step step) {
  const int index = static_cast<int>(steps.size());
  if (index > kMaxMovesInGame) {
    refuse("too-large", "it has more than " + std::to_string(kMaxMovesInGame) + " moves");
    return parent;
  }
  Step& above = steps[parent];
  (above.last_child == 0 ? above.first_child : steps[above.last_child].next_sibling) = index;
  above.last_child = index;
  step.parent = parent;
  steps.push_back(step);
  return index;
}

Note& Draft::note(int step) {
  if (steps[step].note < 0) {
    steps[step].note = static_cast<int>(notes.size());
    notes.emplace_back();
  }
  return notes[steps[step].note];
}

void Draft::add_comment(int step, std::string_view text) {
  append_comment(note(step).comment, clean_comment(text));
}

void Draft::refuse(const char* reason, std::string message) {
  Problem problem{reason, std::move(message)};
  if (!refusal || problem.is_limit()) refusal = std::move(problem);
}

void Draft::check_nesting(size_t depth) {
  if (depth > kMaxNesting) {
    refuse("too-deep", "its variations nest more than " + std::to_string(kMaxNesting) + " deep");
  }
}

}  // namespace flipfive::records
