// The engine's answers as the plain objects that web/api/types.js describes.
#pragma once

#include "bindings/values.h"
#include "review/review.h"

namespace flipfive::bindings {

val to_value(const Variant& variant, const Report& report);
val to_value(const Variant& variant, const Hint& hint);
val to_value(const Variant& variant, const MoveReview& move);
val to_value(const Variant& variant, const Review& review);
val to_value(const Variant& variant, const std::unique_ptr<Game>& opening);

}  // namespace flipfive::bindings
