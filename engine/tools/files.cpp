#include "tools/files.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>
#include <stdexcept>

namespace flipfive::tools {

std::string read_file(const std::string& path) {
  constexpr size_t kLargest = size_t{64} << 20;
  std::ifstream named;
  if (path != "-") named.open(path, std::ios::binary);
  std::istream& file = path == "-" ? std::cin : named;
  if (!file || std::filesystem::is_directory(path)) throw std::runtime_error("cannot read " + path);
  std::string bytes;
  std::string block(size_t{1} << 16, '\0');
  while (file.read(block.data(), std::ssize(block)).gcount() > 0) {
    bytes.append(block, 0, file.gcount());
    if (bytes.size() > kLargest) throw std::runtime_error(path + " is larger than 64 MiB");
  }
  return bytes;
}

std::vector<uint8_t> read_bytes(const std::string& path) {
  const std::string bytes = read_file(path);
  return {bytes.begin(), bytes.end()};
}

std::vector<std::string> read_lines(const std::string& path) {
  std::string text = read_file(path);
  if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
  std::ranges::replace(text, '\r', '\n');
  std::istringstream stream(text);
  std::vector<std::string> lines;
  for (std::string line; std::getline(stream >> std::ws, line);) {
    lines.push_back(line.substr(0, line.find_last_not_of(" \t") + 1));
  }
  if (lines.empty()) throw std::runtime_error(path + " is empty");
  return lines;
}

}  // namespace flipfive::tools
