// The records module. An answer that holds `problem` is a failure.
#include <emscripten/bind.h>

#include <algorithm>
#include <utility>

#include "bindings/values.h"
#include "games/make_game.h"
#include "records/reader.h"
#include "records/replay.h"
#include "records/writer.h"

namespace flipfive::bindings {

namespace {

using records::Ending;
using records::Node;
using records::Problem;
using records::Record;

val format_value(records::Format format) {
  return val(records::kFormatNames[std::to_underlying(format)]);
}

val problem_value(const Problem& problem, int file) {
  val value = val::object();
  value.set("reason", problem.reason);
  value.set("message", problem.message);
  value.set("file", file);
  value.set("game", problem.game);
  value.set("move", problem.move);
  value.set("point", problem.point);
  value.set("variants", to_array(problem.variants, [](const Variant& v) { return v.name(); }));
  return value;
}

val failure_value(const Problem& problem, int file = 0) {
  val value = val::object();
  value.set("problem", problem_value(problem, file));
  return value;
}

val ending_value(const std::optional<Ending>& ending) {
  if (!ending) return val::null();
  val value = val::object();
  value.set("winner", ending->winner ? val(side_name(*ending->winner)) : val::null());
  if (ending->score) {
    val score = val::object();
    score.set("black", (*ending->score)[0]);
    score.set("white", (*ending->score)[1]);
    value.set("score", score);
  }
  return value;
}

std::optional<Ending> ending_from(const val& value) {
  if (const val score = value["score"]; !score.isUndefined()) {
    return Ending::from_score(score["black"].as<int>(), score["white"].as<int>());
  }
  if (value["winner"].isNull()) return Ending{};
  return Ending{value["winner"].as<std::string>() == "black" ? Side::kBlack : Side::kWhite};
}

records::Place place_from(const Variant& variant, const val& name) {
  const Point point = variant.parse_point(name.as<std::string>());
  return {records::Place::Origin::kTopLeft, point % variant.width, point / variant.width};
}

class NativeReader {
 public:
  void add(std::string bytes) { files_.push_back(std::move(bytes)); }

  /// The names are valid, or empty.
  void begin(const std::string& variant, const std::string& prefer) {
    records::ReadOptions options;
    if (!variant.empty()) options.variant = *Variant::parse(variant);
    if (!prefer.empty()) options.prefer = *Variant::parse(prefer);
    reader_.emplace(std::move(files_), options);
  }

  /// Null after the last game. `nodes` is a view that is valid until the next call.
  val next() {
    const auto record = reader_->next();
    if (!record) return failure_value(record.error(), std::max(reader_->file(), 0));
    return *record ? record_value(**record) : val::null();
  }

 private:
  // Most games have no comment, error or start of their own, and each field set is a call out.
  val record_value(const Record& record) {
    val value = val::object();
    const auto set_text = [&](const char* name, const std::string& text) {
      if (!text.empty()) value.set(name, text);
    };
    value.set("format", format_value(record.format));
    value.set("file", record.file);
    value.set("number", record.number);
    value.set("variant", record.variant.name());
    if (record.start != Position::initial(record.variant)) value.set("start", record.start.text());
    set_text("black", record.details.black);
    set_text("white", record.details.white);
    set_text("event", record.details.event);
    set_text("date", record.details.date);
    value.set("result", ending_value(record.ending));
    if (record.error) value.set("error", problem_value(*record.error, record.file));
    value.set("length", record.length);
    set_nodes(value, record);
    set_text("notes", notes_text(record));
    return value;
  }

  void set_nodes(val& value, const Record& record) {
    packed_.clear();
    for (const Node& node : record.nodes) {
      packed_.insert(packed_.end(),
                     {node.move.point, std::to_underlying(node.move.side), node.parent});
    }
    value.set("nodes", val(emscripten::typed_memory_view(packed_.size(), packed_.data())));
  }

  // As one string, since an object for each of a database's comments would take 20 times the file.
  // Their text has no control character but the line feed.
  static std::string notes_text(const Record& record) {
    constexpr char kNextNode = '\x1e';
    constexpr char kNextField = '\x1f';
    std::string text;
    for (const Node& node : record.nodes) {
      text += node.comment;
      for (const records::Label& label : node.labels) {
        text += kNextField + record.variant.point_name(label.point) + kNextField + label.text;
      }
      text += kNextNode;
    }
    return text.size() > record.nodes.size() ? text : "";
  }

  std::vector<std::string> files_;
  std::optional<records::Reader> reader_;
  std::vector<int> packed_;
};

// `game` has been checked by the rules module, and its nodes are in depth-first order.
Record record_from(const val& game) {
  const Variant variant = *Variant::parse(game["variant"].as<std::string>());
  records::Draft draft;
  draft.start = *Position::parse(variant, game["start"].as<std::string>());
  draft.details = {game["black"].as<std::string>(), game["white"].as<std::string>(),
                   game["event"].as<std::string>(), game["date"].as<std::string>()};
  if (!game["result"].isNull()) draft.ending = ending_from(game["result"]);
  for (const val& node : game["nodes"]) {
    const int step =
        node["move"].isNull()
            ? 0
            : draft.add(node["parent"].as<int>(), {.place = place_from(variant, node["move"])});
    draft.add_comment(step, node["comment"].as<std::string>());
    for (const val& label : node["labels"]) {
      draft.note(step).labels.emplace_back(place_from(variant, label["point"]),
                                           label["text"].as<std::string>());
    }
  }
  Record record = records::replay(draft, variant);
  record.length = std::min(record.length, game["length"].as<int>());
  return record;
}

val write(const val& game, const std::string& format_name) {
  Record record = record_from(game);
  const auto format = format_name.empty() ? records::formats_for(record).front()
                                          : records::parse_format(format_name);
  const auto text = format ? records::write(std::move(record), *format) : failure(format.error());
  return text ? val(*text) : failure_value({"unsupported", text.error()});
}

val formats_for(const std::string& variant, const std::string& start) {
  return to_array(records::formats_for(Record::of(**make_game(variant, start, ""))), format_value);
}

}  // namespace

EMSCRIPTEN_BINDINGS(records) {
  emscripten::constant("MAX_BYTES", records::kMaxBytes);
  emscripten::function("write", &write);
  emscripten::function("formatsFor", &formats_for);
  emscripten::class_<NativeReader>("NativeReader")
      .constructor()
      .function("add", &NativeReader::add)
      .function("begin", &NativeReader::begin)
      .function("next", &NativeReader::next);
}

}  // namespace flipfive::bindings
