#pragma once

#include <optional>

#include "base/result.h"
#include "platform/system.h"

namespace hexmap {

/// A function that opens the editor's window, with a file if one is given. It runs when the command line has no
/// subcommand.
using EditorLauncher = std::function<Result<>(const std::optional<Path>&)>;

/// Runs the program, and returns its exit status: 0 for success, 1 for bad input or a failed write, 2 for wrong usage.
int runCommandLine(const std::vector<std::string>& arguments, const EditorLauncher& openEditor);

}  // namespace hexmap
