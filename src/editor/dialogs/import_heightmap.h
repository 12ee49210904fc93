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
  /// The levels that were last suggested for the map's size. Nothing if the file gives its own.
  std::optional<LevelRange> suggestedLevels;
  int theme = 0;      ///< One that is built in.
  Interval values{};  ///< That the sea could have.
  Result<std::shared_ptr<const Sprite>> result;

  /// Makes the rows follow the columns, and the levels follow the size, unless the user has chosen them.
  void followSize();
  void preview(Tab& tab);
  /// Asks about unsaved changes first.
  void accept(Tab& tab) const;
  NoHook update, busy;
};

/// Reads the file, which must pass `isHeightFile`, and opens the form.
void askToImportHeights(Tab& tab, const Path& path);

}  // namespace hexmap
