#include "mesh/props/footprints.h"

#include "map/map_change.h"
#include "mesh/space.h"

namespace hexmap {

ModelFootprints::ModelFootprints(const Map& map, CellRect rect)
    : map_(map), origin_(meshOrigin(map.grid.layout(), rect)) {
  const Theme& theme = themeOf(map);
  // A prop may stand a little over the edge of the cell that it belongs to.
  const CellRect nearby = grown(rect, kReachOfPlacedModels);
  for (const Marker& marker : map.markers->withModels()) {
    const MarkerDetails& details = marker.details;
    if (marker.cell.row < nearby.begin.row || marker.cell.row >= nearby.end.row) continue;
    for (const int lap : lapsOf(map.grid.shape())) {
      const Offset at{marker.cell.col + (lap * map.grid.shape().width), marker.cell.row};
      if (!nearby.contains(at)) continue;
      const Model& model = theme.models[modelNamed(theme, details.model).value_or(theme.placeholder)];
      const double scale = details.scale * model.scale / 2;
      const glm::dvec2 middle = planOf(model.geometry->min + model.geometry->max) * scale;
      const glm::dvec2 axis(std::cos(glm::radians(details.turn)), std::sin(glm::radians(details.turn)));
      footprints_.push_back({grown(rectOf(at), kReachOfPlacedModels - 1),
                             planOf(topOf(map, at)) + (axis * middle.x) + (glm::dvec2(-axis.y, axis.x) * middle.y),
                             axis, planOf(model.geometry->max - model.geometry->min) * scale});
    }
  }
}

void ModelFootprints::clear(Props& props, std::size_t first) const {
  // The corners of a model's bounding box are mostly empty, so a prop may come as close to the box as this fraction of
  // its own radius.
  constexpr double kClearance = 0.8;
  if (footprints_.empty()) return;
  const auto isInTheWay = [&](const Prop& prop) {
    const ModelGeometry& geometry = *themeOf(map_).models[prop.model].geometry;
    const glm::vec3 size = geometry.max - geometry.min;
    const double radius = std::max(size.x * glm::length(prop.axis), size.z * prop.depth) / 2;
    const glm::dvec2 place = planOf(placeOf(map_, origin_, prop));
    return std::ranges::any_of(footprints_, [&](const Footprint& each) {
      const glm::dvec2 way = place - each.middle;
      const glm::dvec2 local(glm::dot(way, each.axis), glm::dot(way, glm::dvec2(-each.axis.y, each.axis.x)));
      return glm::length(glm::max(glm::abs(local) - each.halfSize, 0.0)) <= kClearance * radius &&
             each.cells.contains(cellUnder(map_, place));
    });
  };
  props.erase(std::remove_if(props.begin() + static_cast<std::ptrdiff_t>(first), props.end(), isInTheWay), props.end());
}

}  // namespace hexmap
