#include "platform/system.h"

#include <chrono>
#include <cstdlib>
#include <utility>

// This file has the functions of system.h that are the same on all systems.
namespace hexmap {

double secondsNow() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

void onForcedExit(std::function<void()> handler) {
  // An `atexit` handler takes no argument, so the real handler is kept in a static variable.
  static std::function<void()> current;
  current = std::move(handler);
  if (!current) return;
  std::atexit([] {
    if (!current) return;
    current();
    std::_Exit(EXIT_FAILURE);
  });
}

}  // namespace hexmap
