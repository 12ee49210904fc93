#pragma once

#include "editor/editor.h"

namespace hexmap {

/// Its choices are in the settings.
struct ExportForm {
  /// What the chosen format says of the file that it would write, or why it would not.
  Result<std::string> description;

  void preview(Editor& editor);
  /// Asks for the file's name, and writes it.
  static void accept(Editor& editor);
};

/// All that can be written but our own.
std::vector<const Format*> exportFormats(const Editor& editor);
const Format& chosenExportFormat(const Editor& editor);

}  // namespace hexmap
