#pragma once

#include "editor/editor.h"

namespace hexmap {

/// Its choices are in the settings.
struct ExportForm {
  /// What the chosen format says of the file that it would write, or why it would not.
  Result<std::string> description;

  /// It is not remembered, so that one export for the game master does not decide the next.
  std::optional<Audience> audience;

  [[nodiscard]] Audience audienceFor(const Format& format) const;
  void preview(Editor& editor);
  /// Asks for the file's name, and writes it.
  void accept(Editor& editor) const;
};

/// All that can be written, our own last.
std::vector<const Format*> exportFormats(const Editor& editor);
const Format& chosenExportFormat(const Editor& editor);

}  // namespace hexmap
