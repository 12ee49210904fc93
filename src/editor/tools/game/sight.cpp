#include "analysis/sight.h"

#include "editor/tools/game/measuring.h"
#include "editor/tools/tool.h"
#include "map/map.h"

namespace hexmap {

Tool sightTool() {
  const auto measure = [](const ReadOnlyToolContext& view, Offset from, std::optional<Offset> to) {
    const Map& map = visibleMap(view.open);
    Measurement found{.reached = sightFrom(map, from, view.options[kSightRadiusOption]),
                      .place = map.grid.shape().placeNear(to.value_or(from), from)};
    if (to) {
      found.text = distanceText(map.scale, map.grid.topology().distanceBetween(from, *to));
      addSight(map, from, *to, found);
    } else {
      found.text = fmt::format("{} hexes in sight", found.reached->size() - 1);
    }
    return found;
  };
  return withPin({.id = "sight",
                  .name = "Sight",
                  .icon = "\uf06e",
                  .key = "F10",
                  .hint = "Point to see what is in sight. Click to pin the eye, and then point for what blocks it.",
                  .options = {sightRadiusOption()}},
                 measure);
}

}  // namespace hexmap
