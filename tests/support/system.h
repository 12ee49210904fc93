#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "platform/system.h"

namespace hexmap::test {

/// A new folder, removed with all that is in it.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  Path operator/(const Path& name) const { return path_ / name; }
  [[nodiscard]] const Path& path() const { return path_; }

 private:
  Path path_;
};

/// Makes its folder too, and returns `path`.
Path writeText(const Path& path, std::string_view text);
/// Empty if there is no such file.
std::string textOf(const Path& path);
/// Sorted; empty if there is no such folder.
std::vector<std::string> namesIn(const Path& folder);

struct Outcome {
  int status = 0;  ///< 128 and up for a signal.
  std::string out;
  std::string err;
};

/// A program that is killed with this object unless it has ended. Leading words such as A=1 set its environment.
class Process {
 public:
  explicit Process(std::vector<std::string> words);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  void signal(int number) const;
  [[nodiscard]] bool running() const;
  /// Returns whether all of the program's threads are waiting for an event.
  [[nodiscard]] bool asleep() const;
  [[nodiscard]] std::string outSoFar() const { return textOf(output_ / "out"); }
  Outcome wait();

 private:
  Scratch output_;
  int id_ = 0;
};

inline Outcome run(std::vector<std::string> words) { return Process(std::move(words)).wait(); }

/// Runs the built hexmap, without a display.
Outcome runHexmap(const std::vector<std::string>& arguments);

/// Polls `condition` for up to a minute. The limit only ends a test that has failed.
bool eventually(const std::function<bool()>& condition);

}  // namespace hexmap::test
