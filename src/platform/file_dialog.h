#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "platform/path.h"

namespace hexmap {

struct FileDialogRequest {
  std::string title;
  bool saving = false;
  std::vector<std::string> extensions;  ///< The extensions include their dots. When saving, the first is the default.
  Path folder;
  std::string name;
  bool exporting = false;  ///< The file is a copy to give away, and will not become the map's own.
};

/// The callback of a file dialog. It gets an empty path if the user cancelled, and nothing if no dialog could be shown.
using FileDialogCallback = std::function<void(const std::optional<Path>&)>;

/// Opens the system's own dialog over the calling thread's window, and returns at once. `answer` is called later, on
/// any thread. The dialog asks before a file is replaced.
using AskForFile = std::function<void(const FileDialogRequest&, FileDialogCallback answer)>;

/// Returns the function that opens the system's file dialog, or an empty function if the system has none.
AskForFile systemFileDialog();

}  // namespace hexmap
