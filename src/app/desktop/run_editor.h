#pragma once

#include <optional>

#include "base/result.h"
#include "platform/system.h"

namespace hexmap {

/// Opens the editor's window, on `file` if there is one, and returns when the user quits.
/// Fails if it had to end with work that could not be kept.
Result<> runEditor(const std::optional<Path>& file);

}  // namespace hexmap
