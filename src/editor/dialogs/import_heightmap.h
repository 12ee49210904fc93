#pragma once

#include "editor/editor.h"
#include "exchange/heights/height_file.h"
#include "exchange/heights/heightmap.h"

namespace hexmap {

struct HeightmapForm {
  Path path;
  ImageSize picture;
  HeightmapPlan plan;
  Options options;  ///< For all else.
  bool keepProportions = true;
  HeightFile sample;  ///< Small enough to import at each change.
  Interval values{};  ///< That the sea could have.
  Result<std::shared_ptr<const Sprite>> result;

  void preview(Editor& editor);
  /// Asks about unsaved changes first.
  void accept(Editor& editor) const;
};

/// Reads the file, which must pass `isHeightFile`, and opens the form.
void askToImportHeights(Editor& editor, const Path& path);

}  // namespace hexmap
