// Which game a record is of, when its file does not say.
#pragma once

#include <expected>
#include <optional>

#include "records/draft.h"

namespace flipfive::records {

struct ReadOptions {
  /// The caller's: it decides whatever the file leaves open, even if a move is then illegal.
  std::optional<Variant> variant;
  /// The one on screen: it is used where it fits.
  std::optional<Variant> prefer;
};

/// Replays the draft in the variant that it fits, or fails with those that fit equally well.
std::expected<Record, Problem> replay_in_best_variant(const Draft& draft,
                                                      const ReadOptions& options);

}  // namespace flipfive::records
