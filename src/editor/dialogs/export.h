#pragma once

#include "editor/editor.h"

namespace hexmap {

/// One entry of the Export dialog: a file format, together with the purpose that it is offered for.
struct ExportChoice {
  const Format* format;
  const FormatUse* use;

  bool operator==(const ExportChoice&) const = default;
};

/// The Export dialog. The chosen format and its options are kept in the settings.
struct ExportForm {
  /// A description of the file that the chosen format would write, or the reason why it cannot.
  Result<std::string> description;
  /// While this task runs, `description` still belongs to the previous choice.
  std::shared_ptr<Task<Result<std::string>>> describing;
  /// The audience is reset with each change of format, so that one export for the game master does not decide the next.
  std::optional<Audience> audience;
  std::shared_ptr<const Sprite> picture;  ///< The latest preview that has been drawn.
  std::shared_ptr<Task<Sprite>> drawing;

  [[nodiscard]] Audience audienceFor(const Format& format) const;

  /// Starts to describe the exported file in the background, and then to draw its preview.
  void preview(Tab& tab);
  bool update(Tab& tab);
  /// Asks for the file's name, and writes the file.
  void accept(Tab& tab) const;
  NoHook busy;
};

/// Lists the formats that the Export dialog offers for a destination, in the order in which it shows them.
std::vector<ExportChoice> exportChoicesFor(const Formats& formats, ExportDestination destination);
ExportChoice currentExportChoice(const Editor& editor);
/// Chooses an export format, and changes any of its options that do not suit the chosen purpose.
void chooseExport(Tab& tab, ExportChoice offer);
/// Returns the options that the Export dialog shows for a choice, with only the alternatives that suit its purpose.
OptionRows optionsToAsk(ExportChoice offer);

/// Opens the Export dialog. A picture of the current view starts with the window's settings for the grid and the names.
void askToExport(Tab& tab, std::optional<ExportDestination> destination = std::nullopt);
/// Opens the last saved picture in the system's picture viewer. There must be such a picture.
void showLastPicture(Tab& tab);

}  // namespace hexmap
