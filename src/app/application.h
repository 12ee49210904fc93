#pragma once

#include <optional>

#include "io/formats.h"

namespace hexmap {

/// Opens the editor's window, on `file` if there is one, and returns when the user quits.
void runEditor(const Formats& formats, const std::optional<Path>& file);

}  // namespace hexmap
