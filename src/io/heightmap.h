#pragma once

#include <optional>

#include "io/png.h"
#include "map/map.h"

namespace hexmap {

struct HeightmapOptions {
  Layout layout;
  std::optional<ImageSize> size;     ///< In cells. By default `defaultHeightmapSize`.
  std::optional<LevelRange> levels;  ///< Of the darkest and the brightest pixel. By default `defaultHeightmapLevels`.
};

/// The number of rows with which a map of `width` columns has the proportions of the picture, within the limits.
int proportionalHeight(ImageSize picture, int width, Layout layout);

/// Has the picture's proportions, and about 200 cells along its longer side unless it has fewer pixels.
ImageSize defaultHeightmapSize(ImageSize picture, Layout layout);

/// From 0, with more levels for a larger map, so that most steps are slopes.
LevelRange defaultHeightmapLevels(ImageSize cells);

/// Each cell takes the mean of the pixels under it, and a colour by its height.
Result<Map> readHeightmap(std::string_view png, const HeightmapOptions& options, const Progress& progress = {});

}  // namespace hexmap
