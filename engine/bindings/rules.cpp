// The rules module. Points cross as indices, which keeps a check to a few calls of plain numbers.
#include <emscripten/bind.h>

#include <cmath>
#include <numeric>
#include <utility>

#include "bindings/values.h"
#include "games/make_game.h"

namespace flipfive::bindings {

namespace {

class NativeGame {
 public:
  /// Returns what is wrong, or nothing. No other method may be called until it has succeeded.
  std::string load(const std::string& variant, const std::string& start, const std::string& moves) {
    auto game = make_game(variant, start, moves);
    if (!game) return game.error();
    game_ = std::move(*game);
    return {};
  }

  std::string variant() const { return game_->variant().name(); }
  std::string start() const { return game_->start().text(); }
  std::string position() const { return game_->position().text(); }
  bool black_to_move() const { return game_->turn() == Side::kBlack; }
  bool passed() const { return game_->passed(); }
  bool dead() const { return game_->is_dead(); }
  bool over() const { return game_->outcome().has_value(); }
  int check(Point point) const { return std::to_underlying(game_->check(point)); }
  int play(Point point) { return std::to_underlying(game_->play(point)); }
  void undo() { game_->undo(); }

  std::string explain(const std::string& name, int refusal) const {
    return quote(name) + " " + refusal_text(static_cast<Refusal>(refusal));
  }

  Point point_named(const std::string& name) const { return game_->variant().parse_point(name); }

  // Doubles, because conversion to int would wrap 2^32 and truncate 0.5 onto the board.
  Point point_at(double row, double col) const {
    const auto fits = [](double n) { return n >= 0 && n < kMaxSide && n == std::floor(n); };
    if (!fits(row) || !fits(col)) return kNoPoint;
    return game_->variant().point_at(static_cast<int>(row), static_cast<int>(col));
  }

  val flips(Point point) { return lend(game_->flips(point)); }
  val legal_moves() { return lend(game_->legal_moves()); }

  val forbidden_points() {
    auto points = all_points();
    std::erase_if(points, [&](Point point) { return game_->check(point) != Refusal::kForbidden; });
    return lend(std::move(points));
  }

  val moves() const { return move_names(*game_); }

  val sides() const {
    return to_array(game_->moves(), [](const Move& move) { return val(side_name(move.side)); });
  }

  val board() const {
    val board = val::object();
    board.set("variant", variant());
    board.set("width", game_->variant().width);
    board.set("height", game_->variant().height);
    board.set("length", game_->variant().length);
    board.set("names", point_names(game_->variant(), all_points()));
    return board;
  }

  val counts() const {
    val counts = val::object();
    for (const Side side : {Side::kBlack, Side::kWhite}) {
      counts.set(side_name(side), game_->position().count(stone_of(side)));
    }
    return counts;
  }

  val result() const {
    const Outcome& outcome = *game_->outcome();
    val result = val::object();
    result.set("winner", outcome.winner ? val(side_name(*outcome.winner)) : val::null());
    if (game_->variant().is_othello()) {
      result.set("discs", counts());
    } else {
      result.set("line", point_names(game_->variant(), outcome.line));
    }
    return result;
  }

 private:
  std::vector<Point> all_points() const {
    std::vector<Point> points(game_->variant().size());
    std::iota(points.begin(), points.end(), 0);
    return points;
  }

  /// A view that is valid until the next call into the module.
  val lend(std::vector<Point> points) {
    lent_ = std::move(points);
    return val(emscripten::typed_memory_view(lent_.size(), lent_.data()));
  }

  std::unique_ptr<Game> game_;
  std::vector<Point> lent_;
};

val refusal_names() {
  val names = val::array();
  for (int code = 0; code <= std::to_underlying(Refusal::kGameOver); ++code) {
    names.set(code, val(refusal_name(static_cast<Refusal>(code))));
  }
  return names;
}

}  // namespace

EMSCRIPTEN_BINDINGS(rules) {
  emscripten::function("refusalNames", &refusal_names);
  emscripten::class_<NativeGame>("NativeGame")
      .constructor()
      .function("load", &NativeGame::load)
      .function("variant", &NativeGame::variant)
      .function("board", &NativeGame::board)
      .function("start", &NativeGame::start)
      .function("position", &NativeGame::position)
      .function("moves", &NativeGame::moves)
      .function("sides", &NativeGame::sides)
      .function("blackToMove", &NativeGame::black_to_move)
      .function("passed", &NativeGame::passed)
      .function("dead", &NativeGame::dead)
      .function("over", &NativeGame::over)
      .function("counts", &NativeGame::counts)
      .function("result", &NativeGame::result)
      .function("pointNamed", &NativeGame::point_named)
      .function("pointAt", &NativeGame::point_at)
      .function("check", &NativeGame::check)
      .function("explain", &NativeGame::explain)
      .function("flips", &NativeGame::flips)
      .function("play", &NativeGame::play)
      .function("undo", &NativeGame::undo)
      .function("legalMoves", &NativeGame::legal_moves)
      .function("forbiddenPoints", &NativeGame::forbidden_points);
}

}  // namespace flipfive::bindings
