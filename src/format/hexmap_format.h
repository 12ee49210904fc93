#pragma once

#include "base/bytes.h"
#include "base/progress.h"
#include "map/game/stored_layers.h"
#include "map/map.h"

// The `.hexmap` file. docs/file-format.md describes it.

namespace hexmap {

inline constexpr std::array<std::string_view, 7> kStyleKeys{
    "radius", "elevationStep", "solidFactor", "terracesPerSlope", "irregularity", "seed", "origin"};
inline constexpr std::string_view kNativeExtension = ".hexmap";

/// The largest map, with the longest numbers in every layer and every field, takes 7.6 GiB.
inline constexpr std::uintmax_t kMaxHexmapBytes = std::uintmax_t{10} << 30U;

constexpr std::string_view nameOf(Orientation orientation) {
  return orientation == Orientation::kPointy ? "pointy" : "flat";
}
constexpr std::string_view nameOf(Stagger stagger) { return stagger == Stagger::kOdd ? "odd" : "even"; }

/// A failure gives the place and the cause.
Result<Map> readHexmap(std::string text, const Progress& progress = {});

/// The same map always gives the same bytes. Works on the calling thread alone, so an autosave leaves the other cores
/// to the editor.
void writeHexmap(const Map& map, const Sink& sink, const Progress& progress = {});

/// The same without the cells of its layers and fields, which is a valid file of blank ones.
void writeHexmapWithoutCells(const Map& map, const Sink& sink);

// Parts of the file, for formats that can hold some JSON. Defaults are left out.

Properties membersOf(const MarkerDetails& details);

/// "numbering", "scale", "rules", and "wrap" if `region` goes all the way round.
Properties gameMembersOf(const Map& map, CellRect region);

/// The lists, with the cells of `region`; for fields, with none if that is empty.
void writeLayerRows(const Map& map, const StoredLayer& layer, CellRect region, const Sink& sink,
                    const Progress& progress = {});
void writeFields(const Fields& fields, CellRect region, const Sink& sink, const Progress& progress = {});

}  // namespace hexmap
