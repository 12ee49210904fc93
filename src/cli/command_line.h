#pragma once

#include <optional>

#include "base/result.h"
#include "platform/system.h"

namespace hexmap {

/// What is run when there is no subcommand, on a file if one is named.
using OpenEditor = std::function<Result<>(const std::optional<Path>&)>;

/// Returns the exit status: 0 done, 1 bad input or a failed write, 2 wrong usage.
int runCommandLine(const std::vector<std::string>& arguments, const OpenEditor& openEditor);

}  // namespace hexmap
