#pragma once

#include <optional>

#include "editor/camera.h"
#include "io/png.h"

namespace hexmap {

/// What `hexmap render` shows. By default the whole map, as the editor first shows it.
struct SnapshotOptions {
  ImageSize pixels{1280, 720};
  std::optional<Offset> focus;
  std::optional<double> distance;  ///< In cell widths.
  double yaw = Camera().yaw;
  double pitch = Camera().pitch;
  std::optional<Colour> background;
  bool grid = false;
};

/// Draws the map with its final meshes, off screen, and writes a PNG. Its size must pass `checkImageSize`. Failures do
/// not name the file.
Result<> writeSnapshot(const Map& map, const Path& path, const SnapshotOptions& options, const Progress& progress);

}  // namespace hexmap
