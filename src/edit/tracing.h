#pragma once

#include "base/progress.h"
#include "map/cell_set.h"
#include "map/map.h"
#include "map/sprite.h"

namespace hexmap {

/// Returns the placement of an underlay, a picture to trace, that is centred on the map and as large as fits.
TracedPicture fittedUnderlay(const GridShape& shape, std::string file, glm::ivec2 pixels);
/// Sets or removes the map's underlay, which is a picture to trace. Its position, size and angle are brought into their
/// valid ranges.
Map withUnderlay(Map map, std::optional<TracedPicture> underlay);
/// Rotates and scales the traced picture about `pivot`, so that its point at `from` moves to `to`.
TracedPicture swung(TracedPicture underlay, glm::dvec2 pivot, glm::dvec2 from, glm::dvec2 to);

/// Traces the map's underlay picture, which must exist. Each of `cells` becomes the land, sea, forest or mountain that
/// most of the picture shows there, so lines and lettering count for little. A colour becomes the terrain of the
/// nearest colour, and `readSketch` interprets bare paper. A cell is unchanged if the picture does not cover it, or is
/// transparent there and is not a hand-drawn sketch.
Map fillFromPicture(Map map, const RgbaImage& picture, const CellSet& cells, const Progress& progress = {});

}  // namespace hexmap
