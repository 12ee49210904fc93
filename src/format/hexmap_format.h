#pragma once

#include "base/bytes.h"
#include "base/progress.h"
#include "map/map.h"

// The `.hexmap` file. docs/file-format.md describes it.

namespace hexmap {

inline constexpr std::array<std::string_view, 7> kStyleKeys{
    "radius", "elevationStep", "solidFactor", "terracesPerSlope", "irregularity", "seed", "origin"};
inline constexpr std::string_view kNativeExtension = ".hexmap";

constexpr std::string_view nameOf(Orientation orientation) {
  return orientation == Orientation::kPointy ? "pointy" : "flat";
}
constexpr std::string_view nameOf(Stagger stagger) { return stagger == Stagger::kOdd ? "odd" : "even"; }

/// A failure gives the place and the cause.
Result<Map> readHexmap(std::string text, const Progress& progress = {});

/// The same map always gives the same bytes. Works on the calling thread alone, so an autosave leaves the other cores
/// to the editor.
void writeHexmap(const Map& map, const Sink& sink, const Progress& progress = {});

/// The same without "layers", which is a valid file of blank cells.
void writeHexmapWithoutCells(const Map& map, const Sink& sink);

}  // namespace hexmap
