#include "records/reading.h"

namespace flipfive::records {

TEST_CASE("input that holds no game says so") {
  CHECK(refusal("").reason == "empty");
  CHECK(refusal("\uFEFF \r\n").reason == "empty");
  CHECK(refusal("Dear Ann,\nsee you at 8.\nBo").reason == "unrecognised");
  CHECK(refusal(std::string("\x89PNG\r\n\0\0f5d6c3d3c4", 18)).reason == "unrecognised");
}

TEST_CASE("a file that cannot be read leaves the other files' games") {
  Reader reader({"notes", kWipeOut});
  CHECK(reader.next().value().value().error->reason == "unrecognised");
  const Record second = reader.next().value().value();
  CHECK(line(second) == kWipeOut);
  CHECK(second.file == 1);
  CHECK(second.number == 1);
}

TEST_CASE("input past a limit is refused") {
  CHECK(refusal(std::string(kMaxBytes + 1, ' ')).reason == "too-large");
  CHECK(refusal(repeated("notes\n", kMaxPreamble / 5) + kWipeOut).reason == "unrecognised");
  CHECK(refusal("(;LB" + repeated("[aa:]", kMaxMovesInGame + 1) + ")").reason == "too-large");
  CHECK(refusal("(;B[hh]" + repeated("(", kMaxNesting)).reason == "too-deep");
  CHECK(refusal("[Event \"x\"]\nf5" + repeated("(", kMaxNesting + 1)).reason == "too-deep");
  CHECK(refusal("(;B[hh]" + repeated("B[]", kMaxMovesInGame) + ")").reason == "too-large");
}

TEST_CASE("a game past the limit of size is refused in every text format, and a file is not") {
  const std::string spaces(kMaxGameBytes, ' ');
  for (const std::string start : {"f5d6c3d3c4", "[Event \"x\"]\nf5", "(;B[hh]", "(;GM[Othello]",
                                  "Piskvorky 15x15, 0:0, 0\n", "0,0, 1,1"}) {
    CAPTURE(start);
    CHECK(refusal(start + spaces).message.ends_with("it is longer than 8 MiB"));
  }
  const std::string large = "(;B[hh]XX[" + spaces.substr(100) + "])";
  CHECK(read_all(large + large).value().size() == 2);
}

TEST_CASE("nesting up to the limit is read") {
  const size_t depth = kMaxNesting - 1;
  CHECK(line(game("(;B[hh]" + repeated("(;", depth) + "W[ii]" + repeated(")", depth + 1))) ==
        "h8 i7");
}

}  // namespace flipfive::records
