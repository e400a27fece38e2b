// The names that files give to the rules of k in a row.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "records/draft.h"

namespace flipfive::records {

/// Every way to play five in a row on this board, the commonest first.
std::vector<Variant> five_in_a_row(int width, int height);

/// Gives the draft this board and, if `rule` is a name we know, its rules. Refuses a board or a
/// rule that cannot be played.
void set_row_rules(Draft& draft, int width, int height, std::string_view rule);

std::string rule_name(const Variant& variant);

}  // namespace flipfive::records
