#pragma once

#include <sstream>
#include <stdexcept>

#include "support/system.h"

// Whole runs of a program, start-up included.

namespace hexmap::test {

inline Outcome succeed(Outcome outcome) {
  if (outcome.status != 0) throw std::runtime_error(outcome.err);
  return outcome;
}

struct Cost {
  double processorSeconds = 0;
  double peakMegabytes = 0;
};

/// Through GNU time, because a child's own peak starts from this process's.
inline Cost costOf(const std::vector<std::string>& words, int expectedStatus = 0) {
  const Scratch folder;
  std::vector<std::string> timed{"time", "--quiet", "--output", folder / "cost", "--format", "%U %S %M"};
  timed.insert(timed.end(), words.begin(), words.end());
  if (const Outcome outcome = run(timed); outcome.status != expectedStatus) throw std::runtime_error(outcome.err);
  double user = 0;
  double system = 0;
  double kibibytes = 0;
  std::istringstream(textOf(folder / "cost")) >> user >> system >> kibibytes;
  return {user + system, kibibytes * 1024 / 1e6};
}

}  // namespace hexmap::test
