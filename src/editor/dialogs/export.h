#pragma once

#include "editor/editor.h"

namespace hexmap {

/// A format, for one of its uses.
struct ExportChoice {
  const Format* format;
  const Use* use;

  bool operator==(const ExportChoice&) const = default;
};

/// Its choices are in the settings.
struct ExportForm {
  /// What the chosen format says of the file that it would write, or why it would not.
  Result<std::string> description;
  std::shared_ptr<Task<Result<std::string>>> describing;  ///< While there is one, the description is the last choice's.
  /// It is forgotten with each change of format, so that one export for the game master does not decide the next.
  std::optional<Audience> audience;
  std::shared_ptr<const Sprite> picture;  ///< The last that was finished.
  std::shared_ptr<Task<Sprite>> drawing;

  [[nodiscard]] Audience audienceFor(const Format& format) const;

  /// Starts to describe the file in the background, and then to draw it.
  void preview(Tab& tab);
  bool update(Tab& tab);
  /// Asks for the file's name, and writes it.
  void accept(Tab& tab) const;
  NoHook busy;
};

/// In the order of the formats, our own last.
std::vector<ExportChoice> exportChoicesFor(const Formats& formats, Destination destination);
ExportChoice currentExportChoice(const Editor& editor);
/// Also brings the format's options within what that use needs.
void chooseExport(Tab& tab, ExportChoice offer);
/// The format's options that are asked for, with only the alternatives that the use allows.
OptionRows optionsToAsk(ExportChoice offer);

/// The picture of the view starts with the window's grid and names.
void askToExport(Tab& tab, std::optional<Destination> destination = std::nullopt);
/// In the program that the system has for it. There must be one.
void showLastPicture(Tab& tab);

}  // namespace hexmap
