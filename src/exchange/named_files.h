#pragma once

#include <map>

#include "map/map.h"
#include "platform/path.h"

// The files that a map names: its theme and its traced picture. In memory their paths are absolute, and may lead into a
// zip archive. In a saved map they are relative to the map's folder.

namespace hexmap {

/// Whether a file may be copied or packed along with the map.
using MayCopy = std::function<bool(const Path&)>;

std::vector<Path> filesNamedBy(const Map& map);

/// The map with `move(file)` in place of each file that it names.
Map withFilesAt(Map map, const std::function<Path(const Path&)>& move);

/// The absolute path of a file that a map in `folder` names. A path to another network share than the folder's own
/// becomes one that can never be opened, since merely opening it would make Windows log in to that server.
Path namedFileIn(const Path& folder, const Path& name);
/// The path by which a map in `folder` names a file. It is the inverse of `namedFileIn`.
Path nameOfFileIn(const Path& folder, const Path& file);
/// Whether `namedFileIn` has refused this path.
bool isRefusedShare(const Path& file);

/// Whether `file`, or the archive that holds it, lies in `folder` or below.
bool isKeptIn(const Path& folder, const Path& file);

/// The map with the built-in theme on which its own theme is based.
Map withBaseTheme(Map map);

struct UnpackedArt {
  std::map<Path, Path> copies;        ///< The new path of each named file that was copied.
  std::vector<std::string> problems;  ///< One sentence for each that could not be.

  [[nodiscard]] Map appliedTo(const Map& map) const;
};

/// Copies the theme and the traced picture out of any archive that they lie in, so that a map saved as `mapFile` no
/// longer needs that archive. They go beside the map, or into a subfolder if other files have their names.
UnpackedArt unpackArt(const Map& map, const Path& mapFile, const MayCopy& mayCopy);

/// For a merge or a comparison: `version`, as it was read from `file` with relative paths, naming its files as `own`
/// does wherever both mean the same file. `own` has absolute paths and lies in `ownFolder`.
Map withFilesAsIn(const Map& own, const Path& ownFolder, const Map& version, const Path& file);

}  // namespace hexmap
