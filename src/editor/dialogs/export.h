#pragma once

#include "editor/editor.h"

namespace hexmap {

/// One entry of the Export dialog: a file format, together with the purpose that it is offered for.
struct ExportChoice {
  const FileFormat* format;
  const ExportDialogEntry* use;

  bool operator==(const ExportChoice&) const = default;
};

/// The Export dialog. The chosen format and its options are kept in the settings.
struct ExportForm {
  /// A description of the file that the chosen export format would write, or the reason why it cannot be written.
  Result<std::string> description;
  /// The background task that computes `description`. Until it ends, that text describes the previous export options.
  std::shared_ptr<Task<Result<std::string>>> describing;
  /// Whether to export for the players or for the game master. It is reset when the format changes, so that an export
  /// with secrets does not carry over to the next one.
  std::optional<ExportAudience> audience;
  std::shared_ptr<const RgbaImage> picture;  ///< The most recently drawn preview image of the export.
  std::shared_ptr<Task<RgbaImage>> drawing;

  [[nodiscard]] ExportAudience audienceFor(const FileFormat& format) const;

  /// Starts to describe the exported file in the background, and then to draw its preview.
  void preview(Tab& tab);
  bool update(Tab& tab);
  /// Asks for an output file name, and exports the map to that file.
  void accept(Tab& tab) const;
  NoOpDialogHook busy;
};

/// Lists, in display order, the formats that the Export dialog offers for a destination such as paper or a game engine.
std::vector<ExportChoice> exportChoicesFor(const FileFormats& formats, ExportPurpose destination);
ExportChoice currentExportChoice(const Editor& editor);
/// Chooses an export format, and changes any of its options that do not suit the chosen purpose.
void chooseExport(Tab& tab, ExportChoice offer);
/// Returns the options that the Export dialog shows for a format, limited to the values that suit the export's purpose.
OptionDeclarations optionsToAsk(ExportChoice offer);

/// Opens the Export dialog. The options for exporting the camera's view start with the window's current "Grid" and
/// "Names" settings.
void askToExport(Tab& tab, std::optional<ExportPurpose> destination = std::nullopt);
/// Opens the most recently exported image in the system's image viewer. There must be such an image.
void showLastPicture(Tab& tab);

}  // namespace hexmap
