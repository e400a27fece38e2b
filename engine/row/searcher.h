// The engine for every k-in-a-row variant, as the shared driver sees it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include "core/result.h"
#include "search/searcher.h"

namespace flipfive::row {

Result<std::unique_ptr<Searcher>> make_searcher(std::span<const uint8_t> weights_file,
                                                size_t table_bytes);

}  // namespace flipfive::row
