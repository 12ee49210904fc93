#pragma once

#include "base/progress.h"
#include "map/cell_set.h"
#include "map/map.h"
#include "map/sprite.h"

namespace hexmap {

/// As large as fits on the map, in its middle.
Underlay fittedUnderlay(const GridShape& shape, std::string file, glm::ivec2 pixels);
/// Without one, it is removed. Its values are kept within their limits.
Map withUnderlay(Map map, std::optional<Underlay> underlay);
/// Turned and scaled about `pivot`, so that what lay at `from` lies at `to`.
Underlay swung(Underlay underlay, glm::dvec2 pivot, glm::dvec2 from, glm::dvec2 to);

/// Makes each of `cells` the land, sea, forest or mountain that most of the picture over it shows, so that lines and
/// lettering count for little. Colours become the nearest terrain, and bare paper goes by `readSketch`. Cells stay
/// where the picture ends, or where it is clear and no sketch. The map must have an underlay.
Map fillFromPicture(Map map, const Sprite& picture, const CellSet& cells, const Progress& progress = {});

}  // namespace hexmap
