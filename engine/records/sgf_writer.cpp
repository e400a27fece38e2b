#include "records/fields.h"
#include "records/formats.h"
#include "records/properties.h"
#include "records/rule_names.h"

namespace flipfive::records {

namespace {

constexpr int kMovesOnLine = 12;

const char* letter(Side side) { return side == Side::kBlack ? "B" : "W"; }

std::string letters(const Variant& variant, Point point) {
  return {static_cast<char>('a' + point % variant.width),
          static_cast<char>('a' + point / variant.width)};
}

std::string size_text(const Variant& variant) {
  const std::string width = std::to_string(variant.width);
  return variant.width == variant.height ? width : width + ":" + std::to_string(variant.height);
}

std::string result_text(const std::optional<Ending>& ending) {
  if (!ending) return "";
  return ending->winner ? letter(*ending->winner) + std::string("+") : "0";
}

std::string setup(const Record& record) {
  if (record.start == Position::initial(record.variant)) return "";
  std::string text;
  for (const Side side : {Side::kBlack, Side::kWhite}) {
    if (record.start.count(stone_of(side)) > 0) text += std::string("A") + letter(side);
    for (Point point = 0; point < record.variant.size(); ++point) {
      if (record.start.cells[point] == stone_of(side)) {
        text += "[" + letters(record.variant, point) + "]";
      }
    }
  }
  return text + property("PL", letter(record.start.turn));
}

std::string notes(const Variant& variant, const Node& node) {
  std::string text = node.labels.empty() ? "" : "LB";
  for (const Label& label : node.labels) {
    text += "[" + letters(variant, label.point) + ":" + escaped(label.text, "]:") + "]";
  }
  return text + property("C", node.comment);
}

// Nodes are in depth-first order already, so only the brackets have to be worked out.
std::string moves(const Record& record) {
  const auto children = record.children();
  std::string text;
  std::vector<int> open;  // the nodes at which the open variations branch
  int on_line = 0;
  for (int index = 1; std::cmp_less(index, record.nodes.size()); ++index) {
    const Node& node = record.nodes[index];
    for (; !open.empty() && open.back() >= node.parent; open.pop_back()) text += ')';
    if (children[node.parent].size() > 1) {
      open.push_back(node.parent);
      text += "\n(";
      on_line = 1;
    } else if (on_line++ % kMovesOnLine == 0) {
      text += '\n';
    }
    text += ";" + property(letter(node.move.side), letters(record.variant, node.move.point)) +
            notes(record.variant, node);
  }
  return text + std::string(open.size(), ')');
}

}  // namespace

std::string write_sgf(const Record& record) {
  const Details& details = record.details;
  return "(;FF[4]GM[4]CA[UTF-8]" + property("SZ", size_text(record.variant)) +
         property("RU", rule_name(record.variant)) + property("PB", details.black) +
         property("PW", details.white) + property("EV", details.event) +
         property("DT", details.date) + property("RE", result_text(record.ending)) + setup(record) +
         notes(record.variant, record.nodes.front()) + moves(record) + ")\n";
}

}  // namespace flipfive::records
