#pragma once

#include "base/progress.h"
#include "map/cell_set.h"
#include "map/map.h"
#include "map/sprite.h"

namespace hexmap {

/// Places a picture to trace in the middle of the map, as large as fits.
TracedPicture fittedUnderlay(const GridShape& shape, std::string file, glm::ivec2 pixels);
/// Sets or removes the picture to trace. Its position, size and angle are clamped to their limits.
Map withUnderlay(Map map, std::optional<TracedPicture> underlay);
/// Rotates and scales the traced picture about `pivot`, so that its point at `from` moves to `to`.
TracedPicture swung(TracedPicture underlay, glm::dvec2 pivot, glm::dvec2 from, glm::dvec2 to);

/// Turns each of `cells` into the land, sea, forest or mountain that most of the traced picture over it shows, so that
/// lines and lettering count for little. A colour becomes the nearest terrain, and `readSketch` interprets bare paper.
/// A cell is unchanged if the picture does not cover it, or is transparent there and not a sketch. The map must have an
/// underlay.
Map fillFromPicture(Map map, const Sprite& picture, const CellSet& cells, const Progress& progress = {});

}  // namespace hexmap
