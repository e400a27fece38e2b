// Plays a draft by the rules. A line stops at its first illegal move; nothing is ever skipped.
#pragma once

#include "records/draft.h"

namespace flipfive::records {

/// The record's error does not yet say which game of the file this is.
Record replay(const Draft& draft, const Variant& variant);

/// A game of which nothing could be read.
Record refused_record(const Draft& draft, Problem problem);

}  // namespace flipfive::records
