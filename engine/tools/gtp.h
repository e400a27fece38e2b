// The engine's end of the Go Text Protocol, version 2, as Othello programs speak it.
#pragma once

#include <iosfwd>

#include "games/engine.h"

namespace flipfive::tools {

/// Answers commands until `quit`. `limits` hold in addition to the controller's time settings.
void serve_gtp(std::istream& input, std::ostream& output, Engine& engine, const Limits& limits);

}  // namespace flipfive::tools
