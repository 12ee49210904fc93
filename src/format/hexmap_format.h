#pragma once

#include "base/bytes.h"
#include "base/progress.h"
#include "map/game/stored_layers.h"
#include "map/map.h"

// The `.hexmap` file. docs/file-format.md describes it.

namespace hexmap {

inline constexpr std::string_view kNativeExtension = ".hexmap";

/// The largest map, with the longest numbers in every layer and every field, takes 7.6 GiB.
inline constexpr std::uintmax_t kMaxHexmapBytes = std::uintmax_t{10} << 30U;

constexpr std::string_view nameOf(Orientation orientation) {
  return orientation == Orientation::kPointy ? "pointy" : "flat";
}
constexpr std::string_view nameOf(Stagger stagger) { return stagger == Stagger::kOdd ? "odd" : "even"; }

struct HexmapFile {
  Map map;
  std::vector<std::string> warnings;  ///< Messages about the user's own keys that were moved, or that look misplaced.
};

/// Reads a file of any version, and migrates an old one. A failure gives the line and the cause.
Result<HexmapFile> readHexmapFile(std::string text, const Progress& progress = {});

/// The same as `readHexmapFile`, for a caller that has no use for the warnings.
Result<Map> readHexmap(std::string text, const Progress& progress = {});

/// Writes the newest version. The same map always gives the same bytes. It works on the calling thread alone, so an
/// autosave leaves the other cores to the editor.
void writeHexmap(const Map& map, const Sink& sink, const Progress& progress = {});

/// Writes a map without the cells of its layers and fields. The result is a valid file of a map with blank cells.
void writeHexmapWithoutCells(const Map& map, const Sink& sink);

// The functions below write parts of a `.hexmap`, for other formats that can embed JSON. They leave out default values.

Properties membersOf(const MarkerDetails& details);

/// Reads one of the members that `membersOf` gives. Returns false, and changes nothing, if the key is not one of those
/// or the value is not valid for it.
bool readDetail(const Property& property, MarkerDetails& details);

/// The JSON members "numbering", "scale" and "rules", and also "wrap" if `region` spans the whole of a wrapping map.
Properties gameMembersOf(const Map& map, CellRect region);

// These write the cells of `region`. If it is empty, the fields are written without cells.
void writeLayerRows(const Map& map, const StoredLayer& layer, CellRect region, const Sink& sink,
                    const Progress& progress = {});
void writeFields(const Fields& fields, CellRect region, const Sink& sink, const Progress& progress = {});

}  // namespace hexmap
