#pragma once

#include "base/progress.h"
#include "map/map.h"
#include "platform/system.h"

namespace hexmap {

/// What `hexmap render` shows. As they start: the whole map, as the editor first shows it.
OptionRows snapshotOptions();

/// Draws the players' map, unless the options ask for the `whole`, with its final meshes, off screen, and writes a PNG.
/// Its size must pass `checkImageSize`, and its focus be on the map. Failures do not name the file.
Result<> writeSnapshot(const Map& whole, const Path& path, const Options& options, const Progress& progress);

}  // namespace hexmap
