#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "platform/path.h"

namespace hexmap {

struct FileQuestion {
  std::string title;
  bool saving = false;
  std::vector<std::string> extensions;  ///< With their dots. When saving, the first is the usual one.
  Path folder;
  std::string name;
  bool exporting = false;  ///< The file is a copy to give away, and will not become the map's own.
};

/// Gets an empty path if the user cancelled, and nothing if no dialog could be shown.
using FileAnswer = std::function<void(const std::optional<Path>&)>;

/// Opens the system's own dialog over the calling thread's window, and returns at once. `answer` is called later, on
/// any thread. The dialog asks before a file is replaced.
using AskForFile = std::function<void(const FileQuestion&, FileAnswer answer)>;

/// Empty if the system has none.
AskForFile systemFileDialog();

}  // namespace hexmap
