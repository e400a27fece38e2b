#include "bindings/search_values.h"

#include "search/chance.h"

namespace flipfive::bindings {

namespace {

val line_value(const Variant& variant, const Line& line) {
  val score = val::object();
  score.set("kind", val(kind_name(line.score.kind)));
  score.set("value", line.score.value + 0.0);  // never -0
  val value = val::object();
  value.set("move", variant.point_name(line.moves.front()));
  value.set("score", score);
  value.set("chance", chance(variant, line.score));
  value.set("line", point_names(variant, line.moves));
  value.set("depth", line.depth);
  return value;
}

val reason_value(const Reason& reason) {
  val value = val::object();
  value.set("code", std::string(reason.code));
  if (reason.count) value.set("count", *reason.count);
  return value;
}

}  // namespace

val to_value(const Variant& variant, const Report& report) {
  val value = line_value(variant, report.best());
  value.set("nodes", static_cast<double>(report.nodes));
  value.set("timeMs", report.time_ms);
  value.set("lines",
            to_array(report.lines, [&](const Line& line) { return line_value(variant, line); }));
  return value;
}

val to_value(const Variant& variant, const Hint& hint) {
  val value = line_value(variant, hint.line);
  value.set("reasons", to_array(hint.reasons, reason_value));
  return value;
}

val to_value(const Variant& variant, const MoveReview& move) {
  val value = line_value(variant, move.played);
  value.set("ply", move.ply);
  value.set("side", val(side_name(move.side)));
  value.set("best", to_value(variant, move.best));
  value.set("loss", move.judgement.loss);
  value.set("verdict", val(verdict_name(move.judgement.verdict)));
  value.set("accuracy", move.judgement.accuracy);
  value.set("advantage", move.advantage);
  return value;
}

val to_value(const Variant& variant, const Review& review) {
  val accuracy = val::object();
  for (const Side side : {Side::kBlack, Side::kWhite}) {
    const auto overall = review.accuracy(side);
    accuracy.set(side_name(side), overall ? val(*overall) : val::null());
  }
  val value =
      to_array(review.moves, [&](const MoveReview& move) { return to_value(variant, move); });
  value.set("accuracy", accuracy);
  return value;
}

val to_value(const Variant& /*variant*/, const std::unique_ptr<Game>& opening) {
  return move_names(*opening);
}

}  // namespace flipfive::bindings
