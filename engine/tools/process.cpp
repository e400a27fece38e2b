#include "tools/process.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <utility>

namespace flipfive::tools {

Result<std::unique_ptr<Process>> Process::start(const std::string& command) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0)
    return failure("cannot run " + command);
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  const pid_t id = fork();
  if (id == 0) {
    setpgid(0, 0);  // so that the shell and what it starts can be ended together
    dup2(ends[1], STDIN_FILENO);
    dup2(ends[1], STDOUT_FILENO);
    execl("/bin/sh", "sh", "-c", command.c_str(), nullptr);
    _exit(1);
  }
  close(ends[1]);
  if (id < 0) {
    close(ends[0]);
    return failure("cannot run " + command);
  }
  setpgid(id, id);
  return std::make_unique<Process>(command, id, ends[0]);
}

Process::Process(std::string command, pid_t id, int socket)
    : command_(std::move(command)), id_(id), socket_(socket) {}

Process::~Process() {
  // A moment to leave by itself, which closes its end.
  constexpr int kGraceMs = 500;
  shutdown(socket_, SHUT_WR);
  pollfd hang_up{socket_, 0, 0};
  poll(&hang_up, 1, kGraceMs);
  kill(-id_, SIGKILL);
  waitpid(id_, nullptr, 0);
  close(socket_);
}

void Process::write_line(const std::string& line) const {
  const std::string text = line + '\n';
  send(socket_, text.data(), text.size(), MSG_NOSIGNAL);
}

Result<std::string> Process::read_line(double patience_ms) {
  constexpr size_t kLongestLine = size_t{1} << 16;
  while (true) {
    unread_.erase(0, unread_.find_first_not_of("\r\n"));
    if (const size_t end = unread_.find_first_of("\r\n"); end != std::string::npos) {
      std::string line = unread_.substr(0, end);
      unread_.erase(0, end);
      return line;
    }
    if (unread_.size() > kLongestLine) return failure(quote(command_) + " wrote an endless line");
    pollfd input{socket_, POLLIN, 0};
    if (poll(&input, 1, static_cast<int>(patience_ms)) <= 0) {
      return failure(quote(command_) + " did not answer");
    }
    std::array<char, 4096> block;
    const ssize_t count = read(socket_, block.data(), block.size());
    if (count <= 0) return failure(quote(command_) + " exited");
    unread_.append(block.data(), count);
  }
}

}  // namespace flipfive::tools
