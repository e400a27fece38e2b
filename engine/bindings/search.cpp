// The search module: runs one of web/api/worker.js's jobs at a time.
#include <emscripten/bind.h>
#include <emscripten/emscripten.h>

#include "bindings/search_values.h"
#include "games/make_game.h"
#include "games/opening.h"

namespace flipfive::bindings {

namespace {

class WorkerHost final : public Host {
 public:
  explicit WorkerHost(val callbacks) : callbacks_(std::move(callbacks)) {}

  double now_ms() override { return emscripten_get_now(); }

  // The worker can read its messages only while the search is suspended.
  bool should_stop(double now_ms) override {
    constexpr double kSliceMs = 15;
    if (!stopped_ && now_ms - resumed_ms_ >= kSliceMs) {
      stopped_ = callbacks_.call<val>("shouldStop").await().isTrue();
      resumed_ms_ = emscripten_get_now();
    }
    return stopped_;
  }

  void on_progress(const Report& report) override {
    if (reported_) send(to_value(*reported_, report));
  }

  void report_searches_of(const Variant& variant) { reported_ = variant; }
  void send(const val& progress) { callbacks_.call<void>("progress", progress); }

 private:
  val callbacks_;
  std::optional<Variant> reported_;
  double resumed_ms_ = emscripten_get_now();
  bool stopped_ = false;
};

template <class T>
std::optional<T> number_in(const val& options, const char* name) {
  const val value = options[name];
  return value.isNumber() ? std::optional(static_cast<T>(value.as<double>())) : std::nullopt;
}

Limits limits_from(const Variant& variant, const val& options) {
  Limits limits{.time_ms = number_in<double>(options, "timeMs"),
                .depth = number_in<int>(options, "depth"),
                .nodes = number_in<uint64_t>(options, "nodes"),
                .level = number_in<int>(options, "level"),
                .exact = options["exact"].isTrue(),
                .seed = number_in<uint64_t>(options, "seed"),
                .lines = number_in<int>(options, "lines").value_or(1)};
  for (const auto& name : emscripten::vecFromJSArray<std::string>(options["moves"])) {
    limits.moves.push_back(variant.parse_point(name));
  }
  return limits;
}

val reply(const char* key, const val& content) {
  val reply = val::object();
  reply.set(key, content);
  return reply;
}

val refusal(const std::string& why) { return reply("error", val(why)); }

val answer(const Variant& variant, const auto& result) {
  return result ? reply("value", to_value(variant, *result)) : refusal(result.error());
}

class NativeEngine {
 public:
  explicit NativeEngine(double seed)
      : engine_(static_cast<uint64_t>(seed)), random_(~static_cast<uint64_t>(seed)) {}

  /// `bytes` is a Uint8Array, which Embind copies in whole as a string.
  val load(const std::string& variant_name, const std::string& bytes) {
    const auto variant = Variant::parse(variant_name);
    if (!variant) return refusal(variant.error());
    const auto loaded =
        engine_.load(*variant, {reinterpret_cast<const uint8_t*>(bytes.data()), bytes.size()});
    return loaded ? reply("value", val::null()) : refusal(loaded.error());
  }

  /// Returns a promise of the reply if the job is suspended, and else the reply itself.
  val run(val job, val callbacks) {
    const auto field = [&](const char* name) { return job["game"][name].as<std::string>(); };
    const auto made = make_game(field("variant"), field("start"), field("moves"));
    if (!made) return refusal(made.error());
    const Game& game = **made;
    const Variant& variant = game.variant();
    const auto kind = job["kind"].as<std::string>();
    WorkerHost host(std::move(callbacks));

    if (kind == "hint") return answer(variant, find_hint(engine_, game, host));
    if (kind == "judge") return answer(variant, review_last_move(engine_, game, host));
    if (kind == "review") return review(game, host);
    const Limits limits = limits_from(variant, job["options"]);
    if (kind == "opening") {
      Random random(limits.seed.value_or(random_.next()));
      return answer(variant, balanced_opening(engine_, variant, random, host));
    }
    if (job["reportsProgress"].isTrue()) host.report_searches_of(variant);
    return answer(variant, engine_.search(game, limits, host));
  }

 private:
  val review(const Game& game, WorkerHost& host) {
    const int total = static_cast<int>(game.moves().size());
    const auto send = [&](const MoveReview& move) {
      val progress = reply("entry", to_value(game.variant(), move));
      progress.set("done", total - move.ply);
      progress.set("total", total);
      host.send(progress);
    };
    return answer(game.variant(), review_game(engine_, game, host, send));
  }

  Engine engine_;
  Random random_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(search) {
  emscripten::class_<NativeEngine>("NativeEngine")
      .constructor<double>()
      .function("load", &NativeEngine::load)
      .function("run", &NativeEngine::run);
}

}  // namespace flipfive::bindings
