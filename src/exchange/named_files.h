#pragma once

#include <map>

#include "map/map.h"
#include "platform/path.h"

// These functions handle the files that a map refers to: its theme and its tracing image. In memory their paths are
// absolute, and may lead into a zip archive. In a saved map they are relative to the map's folder.

namespace hexmap {

/// A function that says whether a file may be copied or packed along with the map.
using FileCopyPermission = std::function<bool(const Path&)>;

std::vector<Path> filesNamedBy(const Map& map);

/// Returns the map with the path of each file that it refers to replaced by `move(file)`.
Map withFilesAt(Map map, const std::function<Path(const Path&)>& move);

/// Returns the absolute path of a file that a map in `folder` refers to. A path to a network share other than the
/// folder's own is changed so that it can never be opened, since merely opening it would make Windows log in to that
/// server.
Path namedFileIn(const Path& folder, const Path& name);
/// Returns the relative path by which a map in `folder` refers to a file. It is the inverse of `namedFileIn`.
Path nameOfFileIn(const Path& folder, const Path& file);
/// Says whether `namedFileIn` has refused this path because it leads to a network share.
bool isRefusedShare(const Path& file);

/// Says whether `file`, or the archive that holds it, lies in `folder` or below it.
bool isKeptIn(const Path& folder, const Path& file);

/// Returns the map with its custom theme replaced by the built-in theme that the custom one is based on.
Map withBaseTheme(Map map);

struct UnpackedMapFiles {
  std::map<Path, Path> copies;        ///< Maps the path of each file copied out of an archive to its new path.
  std::vector<std::string> problems;  ///< A message for each file that could not be copied out of its archive.

  [[nodiscard]] Map appliedTo(const Map& map) const;
};

/// Copies a map's theme and tracing image out of any zip archive that holds them, so that the map, saved as `mapFile`,
/// no longer needs the archive. The copies go beside the map, or into a subfolder if other files have their names.
UnpackedMapFiles unpackArt(const Map& map, const Path& mapFile, const FileCopyPermission& mayCopy);

/// Resolves the relative file paths in the map `version`, which was read from `file`, for a merge or a comparison with
/// the map `own`. Where both maps mean the same file, they get the same path. `own` has absolute paths and lies in
/// `ownFolder`.
Map withFilesAsIn(const Map& own, const Path& ownFolder, const Map& version, const Path& file);

}  // namespace hexmap
