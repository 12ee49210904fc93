#pragma once

#include "editor/editor.h"

namespace hexmap {

/// The terrain that the user dropped a file on, if any.
struct DropTarget {
  std::optional<int> terrain;
  bool swatch = false;  ///< Whether the file fell on the terrain's button in the panel, and not on the map.
};

/// Opens or adds a file that was dropped on the window. For a picture, it asks what the picture is for. During a job or
/// under a dialog it refuses with a message, except that the dialog for adding models takes more models.
void dropPath(Tab& tab, const Path& path, const DropTarget& target = {});

}  // namespace hexmap
