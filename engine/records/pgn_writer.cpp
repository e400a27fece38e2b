#include <algorithm>

#include "records/board_text.h"
#include "records/fields.h"
#include "records/formats.h"

namespace flipfive::records {

namespace {

constexpr size_t kLineLength = 79;

std::string tag(std::string_view name, std::string_view value) {
  return "[" + std::string(name) + " \"" + (value.empty() ? "?" : escaped(value, "\"")) + "\"]\n";
}

std::string dotted(const std::string& date) {
  constexpr std::string_view kUnknown = "????.??.??";
  std::string dots = date;
  std::ranges::replace(dots, '-', '.');
  dots += kUnknown.substr(std::min(date.size(), kUnknown.size()));
  return clean_date(dots) == date ? dots : date;
}

std::string result_text(const std::optional<Ending>& ending) {
  if (!ending) return "*";
  if (const auto& score = ending->score) {
    return std::to_string((*score)[0]) + "-" + std::to_string((*score)[1]);
  }
  return !ending->winner ? "1/2-1/2" : ending->winner == Side::kBlack ? "1-0" : "0-1";
}

class MoveText {
 public:
  explicit MoveText(const Record& record) : record_(record), children_(record.children()) {}

  std::string write() && {
    put_comment(0);
    put_line(0, record_.start.turn == Side::kBlack ? 0 : 1, 0);
    put(result_text(record_.ending));
    return std::move(text_) + '\n';
  }

 private:
  // `turn` counts from 0 and includes passes, so Black's turns are even.
  void put_line(int node, int turn, size_t first_choice) {
    for (size_t choice = first_choice; choice < children_[node].size(); choice = 0) {
      const int next = children_[node][choice];
      if (std::to_underlying(record_.nodes[next].move.side) != turn % 2) put_move(turn++, "--");
      put_move(turn, record_.variant.point_name(record_.nodes[next].move.point));
      put_comment(next);
      for (size_t other = 1; choice == 0 && other < children_[node].size(); ++other) {
        put("(");
        put_line(node, turn, other);
        put(")");
      }
      node = next;
      ++turn;
    }
  }

  void put_move(int turn, const std::string& name) {
    const std::string number = std::to_string(turn / 2 + 1);
    put(turn % 2 == 0 ? number + ". " + name : after_move_ ? name : number + "... " + name);
    after_move_ = true;
  }

  // PGN has no escape inside a comment, so braces become their full-width forms.
  void put_comment(int node) {
    std::string text;
    for (const char c : record_.nodes[node].comment) {
      text += c == '{' ? "｛" : c == '}' ? "｝" : std::string_view(&c, 1);
    }
    if (!text.empty()) put("{" + text + "}");
  }

  void put(const std::string& word) {
    if (text_.size() - line_start_ + word.size() >= kLineLength && !text_.empty()) {
      text_ += '\n';
      line_start_ = text_.size();
    } else if (!text_.empty() && text_.back() != '(' && word != ")") {
      text_ += ' ';
    }
    text_ += word;
    after_move_ = false;
  }

  const Record& record_;
  std::vector<std::vector<int>> children_;
  std::string text_;
  size_t line_start_ = 0;
  bool after_move_ = false;
};

}  // namespace

std::string write_pgn(const Record& record) {
  const Details& details = record.details;
  std::string text = tag("Event", details.event) + tag("Site", "") +
                     tag("Date", dotted(details.date)) + tag("Round", "") +
                     tag("Black", details.black) + tag("White", details.white) +
                     tag("Result", result_text(record.ending));
  if (record.start != Position::initial(record.variant)) text += tag("FEN", fen_of(record.start));
  return text + '\n' + MoveText(record).write() + '\n';
}

}  // namespace flipfive::records
