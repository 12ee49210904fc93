#include <algorithm>
#include <csignal>
#include <fstream>
#include <utility>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/system.h"

namespace hexmap::test {

Process::Process(std::vector<std::string> words) {
  words.insert(words.begin(), "env");
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, (output_ / "out").string().c_str(), O_WRONLY | O_CREAT,
                                   0600);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, (output_ / "err").string().c_str(), O_WRONLY | O_CREAT,
                                   0600);
  const int error = posix_spawnp(&id_, "env", &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::system_error(error, std::generic_category());
}

Process::~Process() {
  if (id_ == 0) return;
  signal(SIGKILL);
  waitpid(id_, nullptr, 0);
}

void Process::signal(int number) const {
  if (id_ != 0) kill(id_, number);
}

bool Process::running() const {
  siginfo_t ended{};
  return id_ != 0 && waitid(P_PID, id_, &ended, WEXITED | WNOHANG | WNOWAIT) == 0 && ended.si_pid == 0;
}

bool Process::asleep() const {
  const Path threads = "/proc/" + std::to_string(id_) + "/task";
  return std::ranges::all_of(namesIn(threads), [&](const std::string& thread) {
    std::string status;
    std::getline(std::ifstream(std::filesystem::path(threads / thread / "stat")), status);
    return status.contains(") S ");
  });
}

Outcome Process::wait() {
  int status = 0;
  waitpid(std::exchange(id_, 0), &status, 0);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), outSoFar(), textOf(output_ / "err")};
}

Outcome runHexmap(const std::vector<std::string>& arguments) {
  std::vector<std::string> words{"-u",          "DISPLAY", "-u", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR=/nonexistent",
                                 HEXMAP_PROGRAM};
  words.insert(words.end(), arguments.begin(), arguments.end());
  return run(words);
}

}  // namespace hexmap::test
