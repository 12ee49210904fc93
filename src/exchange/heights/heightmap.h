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

/// Returns the number of rows that gives a map of `width` columns the heightmap's proportions, within the map size
/// limit. `pixelAspect` is a pixel's width on the ground divided by its height.
int proportionalHeight(ImageSize picture, int width, Layout layout, double pixelAspect = 1);

/// Returns the default range of elevation levels for a heightmap imported at the given map size. The range is chosen so
/// that most height steps become slopes and not cliffs.
ElevationRange usualLevels(const GridShape& shape);

/// The size and the range of elevation levels of the map that a heightmap is imported as.
struct HeightmapImportPlan {
  GridShape shape;
  /// The elevation levels of the darkest and the brightest pixel, or of black and white in a heightmap that hexmap
  /// exported.
  ElevationRange levels;
};

/// Chooses the map size and elevation range for a heightmap import. Unset `options` come from the metadata of a
/// heightmap that hexmap exported. Any other image keeps its proportions, with at most about 200 cells along its longer
/// side, and gets `usualLevels`.
HeightmapImportPlan planHeightmap(const PngHeader& header, const Options& options, double pixelAspect = 1);

/// Imports a height file. Each cell takes the mean of the pixels under it, and a terrain by its height above the sea.
/// `options` holds the heightmap formats' `readOptions`.
Result<LoadedMap> readHeights(const HeightFile& file, const Options& options, const Progress& progress = {});

/// Returns the range of a heightmap's heights in the file's own units, without outliers. This is the useful range of
/// the import option "sea".
Interval valuesOf(const HeightFile& file, const Options& options);

/// Says whether the file has the extension of a heightmap format.
bool isHeightFile(const Path& path);
/// Opens a heightmap of any supported format. `isHeightFile(path)` must be true.
Result<HeightFile> openHeightFile(const Path& path, const Progress& progress);

/// Returns the heightmap formats. The first is PNG, which is the only one that can also be exported.
FileFormats heightmapFormats();

}  // namespace hexmap
