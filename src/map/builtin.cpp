#include "map/builtin.h"

#include <cmath>

#include "hex/plane.h"
#include "hex/shapes.h"
#include "map/grid_edit.h"
#include "map/members/uids.h"

namespace hexmap {

Palette usualPalette() {
  return {{"grass", rgb(0x7fb052)}, {"meadow", rgb(0xb0c464)},   {"forest", rgb(0x447f48)},
          {"sand", rgb(0xe6d29a)},  {"earth", rgb(0xa17c56)},    {"rock", rgb(0x8f8b88)},
          {"snow", rgb(0xf2f4f7)},  {"shallows", rgb(0x62b8c7)}, {"sea", rgb(0x3a86b4)}};
}

Map blankMap(GridShape shape, MapOutline outline) {
  Map map = withUids({HexGrid(shape), usualPalette()});
  if (outline == MapOutline::kRectangle) return map;

  const Layout layout = shape.layout;
  const Offset middle = shape.bounds().middle();
  const glm::ivec2 room((shape.width - 1) / 2, (shape.height - 1) / 2);
  const glm::dvec2 reach = (glm::dvec2(room) + 0.49) * cellPitch(layout);
  map.grid = makeGrid(shape, [&](Offset at) {
    // The offset from the map's centre is computed in integers, so that rounding cannot make a round map asymmetric.
    const Axial step = toAxial(layout, at) - toAxial(layout, middle);
    const double radii = kCellWidth * std::sqrt((step.q * step.q) + (step.q * step.r) + (step.r * step.r));
    const bool inside = outline == MapOutline::kHexagon ? distance(step, {}) <= std::min(room.x, room.y)
                                                        : radii <= std::min(reach.x, reach.y);
    return HexCell{.absent = !inside};
  });
  return map;
}

}  // namespace hexmap
