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
  std::vector<std::string> extensions;  ///< The file extensions to offer, with dots. Saving defaults to the first.
  Path folder;
  std::string name;
  /// Whether the chosen file is an export, and so will not become the file that Save writes to.
  bool exporting = false;
};

/// The callback of a file dialog. It gets an empty path if the user cancelled, and nothing if no dialog could be shown.
using FileDialogCallback = std::function<void(const std::optional<Path>&)>;

/// A function that opens the native file dialog over the calling thread's window, and returns at once. The callback
/// runs later, on any thread. The dialog asks the user before a file is overwritten.
using FileDialogOpener = std::function<void(const FileDialogRequest&, FileDialogCallback answer)>;

/// Returns the function that opens the system's file dialog, or an empty function if the system has none.
FileDialogOpener systemFileDialog();

}  // namespace hexmap
