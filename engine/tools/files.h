// Reads the files that a command names; `-` is standard input. A failure throws, for main to print.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace flipfive::tools {

std::string read_file(const std::string& path);
std::vector<uint8_t> read_bytes(const std::string& path);
/// The lines that are not blank, trimmed.
std::vector<std::string> read_lines(const std::string& path);

}  // namespace flipfive::tools
