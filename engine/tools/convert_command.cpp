// convert: games from any format to one that can be written.
#include <iostream>
#include <memory>

#include "records/writer.h"
#include "tools/record_input.h"

namespace flipfive::tools {

namespace {

struct Convert {
  RecordInput input;
  std::string to;

  void run() {
    std::optional<records::Format> format;
    if (!to.empty()) format = must(records::parse_format(to));
    input.for_each([&](records::Record record) {
      // The first game settles it, since a file of mixed formats could not be read.
      if (!format) format = records::formats_for(record).front();
      std::cout << must(records::write(std::move(record), *format));
    });
    if (!std::cout.flush()) throw std::runtime_error("the output could not be written");
    input.fail_if_faulty();
  }
};

}  // namespace

void add_convert_command(CLI::App& app) {
  const auto convert = std::make_shared<Convert>();
  auto* command = app.add_subcommand("convert", "Check games and print them in another format");
  convert->input.add_to(*command);
  command->add_option("--to", convert->to,
                      "moves, position, pgn, ggf, sgf or psq; by default pgn or sgf");
  command->callback([convert] { convert->run(); });
}

}  // namespace flipfive::tools
