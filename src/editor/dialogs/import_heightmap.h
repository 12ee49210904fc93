#pragma once

#include "editor/editor.h"
#include "exchange/heights/height_file.h"
#include "exchange/heights/heightmap.h"

namespace hexmap {

/// The dialog that imports a heightmap as a new map.
struct HeightmapForm {
  Path path;
  ImageSize picture;
  HeightmapImportPlan plan;
  Options options;  ///< The import options that `plan` does not cover.
  bool keepProportions = true;
  HeightFile sample;  ///< A downsampled copy of the heightmap, small enough to preview at each change of an option.
  /// The range of elevations last suggested for the new map's size. It is unset if the heightmap file states its own.
  std::optional<ElevationRange> suggestedLevels;
  int theme = 0;      ///< The index of a built-in theme.
  Interval values{};  ///< The range of the heightmap's values, within which a sea level can be chosen.
  Result<std::shared_ptr<const RgbaImage>> result;

  /// Updates the imported map's row count to keep the heightmap's aspect ratio, and its elevation range to suit its
  /// size, unless the user has set those by hand.
  void followSize();
  void preview(Tab& tab);
  /// Imports the heightmap, after asking about unsaved changes.
  void accept(Tab& tab) const;
  NoOpDialogHook update, busy;
};

/// Reads a heightmap and opens the dialog for importing it. The file must pass `isHeightFile`.
void askToImportHeights(Tab& tab, const Path& path);

}  // namespace hexmap
