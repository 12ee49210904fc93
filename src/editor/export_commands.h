#pragma once

#include "editor/editor.h"

// The Export dialog. Its choices are in `Settings::exporting`.

namespace hexmap {

/// All that can be written but our own.
std::vector<const Format*> exportFormats(const Editor& editor);
const Format& chosenExportFormat(const Editor& editor);

/// What the chosen format says of the file that it would write, or why it would not.
Result<std::string> describeExport(const Editor& editor);

/// Asks for the file's name, and writes it.
void browseToExport(Editor& editor);

}  // namespace hexmap
