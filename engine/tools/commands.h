// The subcommands of flipfive-engine. A command that fails throws, and main prints the message.
#pragma once

#include <CLI/CLI.hpp>

namespace flipfive::tools {

void add_solve_commands(CLI::App& app);
void add_match_commands(CLI::App& app);
void add_training_commands(CLI::App& app);
void add_convert_command(CLI::App& app);
void add_review_command(CLI::App& app);

}  // namespace flipfive::tools
