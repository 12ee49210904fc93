#pragma once

#include "editor/editor.h"
#include "exchange/heights/heightmap.h"

namespace hexmap {

struct HeightmapForm {
  Path path;
  ImageSize picture;
  HeightmapPlan plan;
  Options options;  ///< For all else.
  bool keepProportions = true;

  /// Asks about unsaved changes first.
  void accept(Editor& editor) const;
};

/// Nothing if the file is no picture.
std::optional<HeightmapForm> heightmapFormFor(const Path& path);

}  // namespace hexmap
