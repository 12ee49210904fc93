#include <cfloat>

#include "analysis/route.h"
#include "analysis/sight.h"
#include "library/calls.h"
#include "scene/picking.h"

using namespace hexmap;

namespace {

/// Converts a point from the map's world units to hex radii.
glm::dvec3 inRadii(const Map& map, glm::dvec3 point) {
  constexpr double kFurthest = 1e7;
  point /= map.style.radius;
  demand(glm::all(glm::lessThan(glm::abs(point), glm::dvec3(kFurthest))), "a point must lie within {} radii of the map",
         kFurthest);
  return point;
}

void putPoint(const Map& map, glm::dvec3 point, double* into) {
  for (int axis = 0; axis < 3; ++axis) into[axis] = point[axis] * map.style.radius;
}

template <class T, class Into>
bool putIfAny(const std::optional<T>& value, Into* into, const auto& convert) {
  if (value) *into = convert(*value);
  return value.has_value();
}

void putCells(hexmap_map& handle, std::vector<hexmap_cell> list, const hexmap_cell** cells, std::size_t* count) {
  const std::vector<hexmap_cell>& kept = answered(handle, std::move(list));
  *cells = kept.data();
  *count = kept.size();
}

std::vector<hexmap_cell> listOf(const CellSet& cells) {
  std::vector<hexmap_cell> list;
  forEachIn(cells, [&](Offset cell) { list.push_back(plainCell(cell)); });
  return list;
}

}  // namespace

hexmap_status hexmap_pick(hexmap_map* map, const double* origin, const double* direction, hexmap_cell* cell,
                          double* point) {
  return guarded({map, origin, direction, cell, point}, [&] {
    const glm::dvec3 way(direction[0], direction[1], direction[2]);
    demand(std::isnormal(glm::dot(way, way)), "the direction must have a length");
    const std::optional<MapRayHit> hit =
        pick(map->map, {inRadii(map->map, {origin[0], origin[1], origin[2]}), glm::normalize(way)});
    if (hit) putPoint(map->map, hit->point, point);
    return putIfAny(hit, cell, [](const MapRayHit& found) { return plainCell(found.cell); });
  });
}

hexmap_status hexmap_cell_at(hexmap_map* map, double x, double z, hexmap_cell* cell) {
  return guarded({map, cell}, [&] {
    return putIfAny(map->map.grid.topology().find(cellUnder(map->map, planOf(inRadii(map->map, {x, 0, z})))), cell,
                    plainCell);
  });
}

hexmap_status hexmap_height_at(hexmap_map* map, double x, double z, double* y) {
  return guarded({map, y}, [&] {
    return putIfAny(groundHeightAt(map->map, planOf(inRadii(map->map, {x, 0, z}))), y,
                    [&](double height) { return height * map->map.style.radius; });
  });
}

hexmap_status hexmap_position(hexmap_map* map, int32_t col, int32_t row, double* point) {
  return guarded({map, point}, [&] { putPoint(map->map, topOf(map->map, existingCell(map->map, {col, row})), point); });
}

hexmap_status hexmap_neighbor(hexmap_map* map, int32_t col, int32_t row, int32_t direction, hexmap_cell* cell) {
  return guarded({map, cell}, [&] {
    demand(direction >= 0 && direction < kDirections, "a direction is from 0 to 5, not {}", direction);
    return putIfAny(map->map.grid.topology().next(existingCell(map->map, {col, row}), direction), cell, plainCell);
  });
}

hexmap_status hexmap_distance(hexmap_map* map, const hexmap_cell* from, const hexmap_cell* to, int32_t* steps) {
  return guarded({map, from, to, steps}, [&] {
    *steps = map->map.grid.topology().distanceBetween(existingCell(map->map, *from), existingCell(map->map, *to));
  });
}

hexmap_status hexmap_route(hexmap_map* map, const hexmap_cell* from, const hexmap_cell* to, const hexmap_cell** cells,
                           size_t* count, double* cost) {
  return guarded({map, from, to, cells, count, cost}, [&] {
    const Route route = findRoute(map->map, {existingCell(map->map, *from), existingCell(map->map, *to)});
    if (route.places.empty()) return false;
    std::vector<hexmap_cell> list(route.places.size());
    std::ranges::transform(route.places, list.begin(),
                           [&](Offset place) { return plainCell(map->map.grid.shape().wrapped(place)); });
    putCells(*map, std::move(list), cells, count);
    *cost = route.cost;
    return true;
  });
}

hexmap_status hexmap_range(hexmap_map* map, const hexmap_cell* from, double budget, const hexmap_cell** cells,
                           size_t* count) {
  return guarded({map, from, cells, count}, [&] {
    demand(budget >= 0, "the budget must be 0 or more, not {}", budget);
    putCells(*map, listOf(rangeFrom(map->map, existingCell(map->map, *from), std::min(budget, DBL_MAX))), cells, count);
  });
}

hexmap_status hexmap_sight(hexmap_map* map, const hexmap_cell* from, int32_t radius, const hexmap_cell** cells,
                           size_t* count) {
  return guarded({map, from, cells, count}, [&] {
    constexpr int kFurthest = 256;
    demand(radius >= 0 && radius <= kFurthest, "the radius must be from 0 to {}, not {}", kFurthest, radius);
    putCells(*map, listOf(sightFrom(map->map, existingCell(map->map, *from), radius)), cells, count);
  });
}

hexmap_status hexmap_sees(hexmap_map* map, const hexmap_cell* from, const hexmap_cell* to) {
  return guarded({map, from, to}, [&] {
    return sightLine(map->map, existingCell(map->map, *from), existingCell(map->map, *to)).blockers.empty();
  });
}
