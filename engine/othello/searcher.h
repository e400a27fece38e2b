// Othello's search behind the interface that the shared driver calls.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include "core/result.h"
#include "search/searcher.h"

namespace flipfive::othello {

/// Fails when `weights_file` is damaged or is not Othello's.
Result<std::unique_ptr<Searcher>> make_searcher(std::span<const uint8_t> weights_file,
                                                size_t table_bytes);

}  // namespace flipfive::othello
