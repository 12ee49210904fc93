#pragma once

#include <map>

#include "map/map.h"
#include "platform/path.h"

// These functions handle the files that a map refers to: its theme and its traced picture. In memory their paths are
// absolute, and may lead into a zip archive. In a saved map they are relative to the map's folder.

namespace hexmap {

/// A function that says whether a file may be copied or packed along with the map.
using MayCopy = std::function<bool(const Path&)>;

std::vector<Path> filesNamedBy(const Map& map);

/// Returns the map with the path of each file that it refers to replaced by `move(file)`.
Map withFilesAt(Map map, const std::function<Path(const Path&)>& move);

/// Returns the absolute path of a file that a map in `folder` refers to. A path to another network share than the
/// folder's own becomes one that can never be opened, since merely opening it would make Windows log in to that server.
Path namedFileIn(const Path& folder, const Path& name);
/// Returns the relative path by which a map in `folder` refers to a file. It is the inverse of `namedFileIn`.
Path nameOfFileIn(const Path& folder, const Path& file);
/// Says whether `namedFileIn` has refused this path because it leads to a network share.
bool isRefusedShare(const Path& file);

/// Says whether `file`, or the archive that holds it, lies in `folder` or below it.
bool isKeptIn(const Path& folder, const Path& file);

/// Returns the map with its custom theme replaced by the built-in theme that this is based on.
Map withBaseTheme(Map map);

struct UnpackedArt {
  std::map<Path, Path> copies;        ///< The new path of each file that was copied, by its old path.
  std::vector<std::string> problems;  ///< A message for each file that could not be copied.

  [[nodiscard]] Map appliedTo(const Map& map) const;
};

/// Copies the theme and the traced picture out of any archive that they lie in, so that a map saved as `mapFile` no
/// longer needs that archive. They go beside the map, or into a subfolder if other files have their names.
UnpackedArt unpackArt(const Map& map, const Path& mapFile, const MayCopy& mayCopy);

/// Resolves the relative paths of `version`, which was read from `file`, for a merge or a comparison with `own`. Where
/// both maps mean the same file, they get the same path. `own` has absolute paths and lies in `ownFolder`.
Map withFilesAsIn(const Map& own, const Path& ownFolder, const Map& version, const Path& file);

}  // namespace hexmap
