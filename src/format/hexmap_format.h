#pragma once

#include "base/bytes.h"
#include "base/progress.h"
#include "map/game/stored_layers.h"
#include "map/map.h"

// Reads and writes the `.hexmap` file format, which docs/file-format.md describes.

namespace hexmap {

inline constexpr std::string_view kNativeExtension = ".hexmap";

/// The size limit for a `.hexmap` file. The largest map, with the longest numbers in every layer and field, takes 7.6
/// GiB.
inline constexpr std::uintmax_t kMaxHexmapBytes = std::uintmax_t{10} << 30U;

constexpr std::string_view nameOf(Orientation orientation) {
  return orientation == Orientation::kPointy ? "pointy" : "flat";
}
constexpr std::string_view nameOf(Stagger stagger) { return stagger == Stagger::kOdd ? "odd" : "even"; }

struct HexmapFile {
  Map map;
  /// Warnings about user-defined JSON keys that were moved on loading, or look misplaced.
  std::vector<std::string> warnings;
};

/// Parses a `.hexmap` file of any version, migrating older ones. An error message gives the line and the cause.
Result<HexmapFile> readHexmapFile(std::string text, const Progress& progress = {});

/// The same as `readHexmapFile`, for a caller that has no use for the warnings.
Result<Map> readHexmap(std::string text, const Progress& progress = {});

/// Writes a map in the newest `.hexmap` version. The same map always gives the same bytes. It uses only the calling
/// thread, so that an autosave leaves the other cores to the editor.
void writeHexmap(const Map& map, const ByteSink& sink, const Progress& progress = {});

/// Writes a `.hexmap` file without any per-hex values. The result is valid, and loads as a map with blank cells.
void writeHexmapWithoutCells(const Map& map, const ByteSink& sink);

// The functions below write parts of a `.hexmap` file, for export formats that can embed JSON. They omit default
// values.

Properties membersOf(const MarkerDetails& details);

/// Parses one JSON member of a marker, such as "icon" or "note", into `details`. Returns false, and changes nothing, if
/// the key is unknown or the value is invalid.
bool readDetail(const Property& property, MarkerDetails& details);

/// Returns the map's JSON members "numbering", "scale" and "rules", and also "wrap" if `region` spans the full width of
/// a wrapping map.
Properties gameMembersOf(const Map& map, CellRect region);

// `writeLayerRows` and `writeFields` write the per-hex values within `region` as JSON. If `region` is empty, the data
// fields are written without their per-hex values.
void writeLayerRows(const Map& map, const SavedCellLayer& layer, CellRect region, const ByteSink& sink,
                    const Progress& progress = {});
void writeFields(const Fields& fields, CellRect region, const ByteSink& sink, const Progress& progress = {});

}  // namespace hexmap
