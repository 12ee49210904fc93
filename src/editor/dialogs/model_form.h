#pragma once

#include "editor/editor.h"

namespace hexmap {

/// The dialog that asks what one or more imported 3D models are for, and adds them to the map's theme.
struct ModelImportForm {
  std::vector<Path> files;
  Shared<std::vector<std::string>> landmarks;  ///< The labels that `options` shows for the theme's landmarks.
  Options options{rows(*landmarks)};

  /// Returns the option definitions of the model import dialog. They point into `landmarks`, which must outlive them.
  static OptionDeclarations rows(std::span<const std::string> landmarks = {});
  void accept(Tab& tab) const;
  NoOpDialogHook preview, update, busy;
};

/// Adds a 3D model file to the open model import dialog, or opens that dialog if no dialog is open.
void offerModel(Tab& tab, const Path& file);
void browseForModel(Tab& tab);

}  // namespace hexmap
