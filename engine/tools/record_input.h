// The files of games that convert and review read.
#pragma once

#include <functional>
#include <iostream>
#include <string>
#include <vector>

#include "records/reader.h"
#include "tools/files.h"
#include "tools/options.h"

namespace flipfive::tools {

class RecordInput {
 public:
  void add_to(CLI::App& command) {
    command.add_option("files", paths_, "In any format, with WTHOR's JOU and TRN; - is stdin")
        ->required();
    add_variant_option(command, variant_);
    command.add_option("--game", only_game_, "Only this game of each file, from 1")
        ->check(CLI::Range(1, records::kMaxGames));
  }

  /// Visits each game that has a legal part, and reports the faulty ones as it meets them.
  void for_each(const std::function<void(records::Record)>& visit) {
    records::ReadOptions options;
    if (!variant_.empty()) options.variant = must(Variant::parse(variant_));
    records::Reader reader(contents(), options);
    int found = 0;
    while (true) {
      auto next = reader.next();
      if (!next) {
        const bool ambiguous = !next.error().variants.empty();
        throw std::runtime_error(place(reader.file()) + next.error().message +
                                 (ambiguous ? " (use --variant)" : ""));
      }
      if (!*next) break;
      records::Record& record = **next;
      if (only_game_ && record.number != *only_game_) continue;
      ++found;
      if (record.error) {
        std::cerr << place(record.file) << record.error->message << '\n';
        ++faulty_;
      }
      if (!record.error || record.error->move > 0) visit(std::move(record));
    }
    if (found == 0) throw std::runtime_error("there is no game " + std::to_string(*only_game_));
  }

  /// Call once the output is safe.
  void fail_if_faulty() const {
    if (faulty_ == 0) return;
    throw std::runtime_error(std::to_string(faulty_) + (faulty_ == 1 ? " game" : " games") +
                             " could not be read whole; the legal moves were kept");
  }

 private:
  std::vector<std::string> contents() const {
    std::vector<std::string> files;
    files.reserve(paths_.size());
    for (const std::string& path : paths_) files.push_back(read_file(path));
    return files;
  }

  std::string place(int file) const {
    return file < 0 || paths_[file] == "-" ? "" : paths_[file] + ": ";
  }

  std::vector<std::string> paths_;
  std::string variant_;
  std::optional<int> only_game_;
  int faulty_ = 0;
};

}  // namespace flipfive::tools
