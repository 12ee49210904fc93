#pragma once

#include <optional>

#include "base/result.h"
#include "platform/system.h"

namespace hexmap {

/// Opens the editor's window, with `file` loaded if one is given, and returns when the user quits. Fails if the editor
/// was forced to exit and could not write a recovery copy of unsaved changes.
Result<> runEditor(const std::optional<Path>& file);

}  // namespace hexmap
