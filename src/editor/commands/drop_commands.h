#pragma once

#include "editor/editor.h"

namespace hexmap {

/// The terrain type that the user dragged and dropped a file onto, if any.
struct DropTarget {
  std::optional<int> terrain;
  bool swatch = false;  ///< Whether the file was dropped on a terrain's swatch in the side panel, not on the map.
};

/// Opens or imports a file that was dropped on the window, and asks what an image is to be used for. It refuses with a
/// message while a background job runs or a dialog is open, except that the dialog for adding 3D models accepts more
/// models.
void dropPath(Tab& tab, const Path& path, const DropTarget& target = {});

}  // namespace hexmap
