// Another program, spoken to in lines through its standard input and output.
#pragma once

#include <sys/types.h>

#include <memory>
#include <string>

#include "core/result.h"

namespace flipfive::tools {

class Process {
 public:
  static Result<std::unique_ptr<Process>> start(const std::string& command);

  Process(std::string command, pid_t id, int socket);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// A program that has gone is reported by the next `read_line`.
  void write_line(const std::string& line) const;
  /// The next line that is not empty. Fails if the program exits or stays silent too long.
  Result<std::string> read_line(double patience_ms);

 private:
  std::string command_;
  pid_t id_;
  int socket_;
  std::string unread_;
};

}  // namespace flipfive::tools
