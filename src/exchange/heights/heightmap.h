#pragma once

#include "base/options.h"
#include "exchange/format.h"
#include "exchange/heights/height_codes.h"
#include "exchange/heights/height_file.h"
#include "exchange/pictures/png.h"
#include "map/grid.h"

namespace hexmap {

inline constexpr OptionKey<IntPair> kImportLevelsOption{"levels"};
inline constexpr OptionKey<HeightEncoding> kImportHeightsOption{"heights"};
inline constexpr OptionKey<double> kImportSeaOption{"sea"};

/// The number of rows with which a map of `width` columns has the proportions of the picture, within the limits.
/// `pixelAspect` is as in `HeightFile`.
int proportionalHeight(ImageSize picture, int width, Layout layout, double pixelAspect = 1);

/// The levels that make most steps slopes on a map of that size.
LevelRange usualLevels(const GridShape& shape);

/// What a picture becomes.
struct HeightmapPlan {
  GridShape shape;
  LevelRange levels;  ///< Of its darkest and its brightest pixel; for one of ours, of black and white.
};

/// What `options` say, and for the rest: what a picture of ours says of itself; or else the picture's proportions with
/// about 200 cells along its longer side, and levels from 0 with most steps slopes.
HeightmapPlan planHeightmap(const PngHeader& header, const Options& options, double pixelAspect = 1);

/// Each cell takes the mean of the pixels under it, and a terrain by its height above the sea. `options` are the
/// formats'.
Result<Loaded> readHeights(const HeightFile& file, const Options& options, const Progress& progress = {});

/// The values that "sea" could usefully have: those of the ground, in the file's units.
Interval valuesOf(const HeightFile& file, const Options& options);

/// Whether the extension is one of those formats'.
bool isHeightFile(const Path& path);
/// It must be.
Result<HeightFile> openHeightFile(const Path& path, const Progress& progress);

/// PNG first, which can also be written.
Formats heightmapFormats();

}  // namespace hexmap
