// The weights files of this folder, inside the native programs so that each is a single file.
#pragma once

#include <cstdint>
#include <span>

#include "core/variant.h"

namespace flipfive {

std::span<const uint8_t> built_in_weights(const Variant& variant);

}  // namespace flipfive
