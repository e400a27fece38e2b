#include <exception>
#include <iostream>

#include "tools/commands.h"

int main(int argc, char** argv) {
  using namespace flipfive::tools;
  CLI::App app("Flipfive's engine for Othello and k in a row.", "flipfive-engine");
  app.set_version_flag("--version", FLIPFIVE_VERSION);
  app.require_subcommand(1);
  app.option_defaults()->always_capture_default();
  add_solve_commands(app);
  add_match_commands(app);
  add_training_commands(app);
  add_convert_command(app);
  add_review_command(app);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error);
  } catch (const std::exception& error) {
    std::cerr << "flipfive-engine: " << error.what() << '\n';
    return 1;
  }
  return 0;
}
