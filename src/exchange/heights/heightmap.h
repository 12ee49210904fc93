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

/// Returns the number of rows that gives a map of `width` columns the picture's proportions, within the limits of a
/// map. `HeightFile` explains `pixelAspect`.
int proportionalHeight(ImageSize picture, int width, Layout layout, double pixelAspect = 1);

/// Returns the default range of levels for a map of that size, with which most height steps are slopes and not cliffs.
LevelRange usualLevels(const GridShape& shape);

/// The size and the range of levels of the map that a heightmap is imported as.
struct HeightmapPlan {
  GridShape shape;
  /// The levels of the darkest and the brightest pixel, or of black and white in a picture that hexmap exported.
  LevelRange levels;
};

/// Plans an import by `options`. What they leave open comes from the note in a picture that hexmap exported. Any other
/// picture keeps its proportions, with about 200 cells along its longer side, and gets `usualLevels`.
HeightmapPlan planHeightmap(const PngHeader& header, const Options& options, double pixelAspect = 1);

/// Imports a height file. Each cell takes the mean of the pixels under it, and a terrain by its height above the sea.
/// `options` holds the heightmap formats' `readOptions`.
Result<LoadedMap> readHeights(const HeightFile& file, const Options& options, const Progress& progress = {});

/// Returns the range of the ground's heights in the file's own units, which is the useful range of the option "sea".
Interval valuesOf(const HeightFile& file, const Options& options);

/// Says whether the file has the extension of a heightmap format.
bool isHeightFile(const Path& path);
/// Opens a file that passes `isHeightFile`.
Result<HeightFile> openHeightFile(const Path& path, const Progress& progress);

/// Returns the heightmap formats. The first is PNG, which is the only one that can also be exported.
Formats heightmapFormats();

}  // namespace hexmap
