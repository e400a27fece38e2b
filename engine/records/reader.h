// Reads games from files of any format, which it recognises by their content. It gives one game at
// a time, so a caller can stay responsive and need not hold them all.
#pragma once

#include <expected>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "records/encoding.h"
#include "records/record.h"
#include "records/variant_choice.h"
#include "records/wthor.h"

namespace flipfive::records {

class Reader {
 public:
  /// WTHOR's files of names may be among `files`, in any order.
  explicit Reader(std::vector<std::string> files, ReadOptions options = {});
  Reader(const Reader&) = delete;
  Reader& operator=(const Reader&) = delete;

  /// None after the last game. A faulty game or file comes back as a Record with an error. Reading
  /// as a whole fails, and ends, only past a limit, on an ambiguity, or when the input holds one
  /// thing and that cannot be read at all.
  std::expected<std::optional<Record>, Problem> next();

  /// The index of the file being read.
  int file() const { return file_; }

 private:
  std::optional<Draft> next_draft();
  void open(std::string bytes);

  std::vector<std::string> files_;
  std::vector<bool> holds_names_;
  WthorNames names_;
  ReadOptions options_;
  std::optional<Variant> last_variant_;  // in this file
  std::optional<Problem> failure_;

  int file_ = -1;
  Text text_;  // the parser points into it
  std::unique_ptr<Parser> parser_;
  std::optional<Draft> looked_at_;
  int in_file_ = 0;
  int total_ = 0;
};

/// Every game of one file.
std::expected<std::vector<Record>, Problem> read_all(std::string bytes, ReadOptions options = {});

}  // namespace flipfive::records
