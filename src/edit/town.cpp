#include "edit/town.h"

#include "base/hash.h"
#include "edit/marker_edit.h"
#include "edit/terrain_lookup.h"
#include "map/grid_edit.h"

namespace hexmap {
namespace {

/// Builds one hex of a town. `ring` is its distance in hexes from the town's centre, and `luck` is a random number from
/// 0 to 5.
void build(HexCell& cell, TownSize size, int ring, unsigned luck, std::uint8_t streets) {
  const bool city = size == TownSize::kCity;
  if (ring == 0 || (ring == 1 && (city || (size == TownSize::kTown && luck < 4)))) {
    cell.buildings = (ring == 0 || city) && size != TownSize::kVillage ? 3 : 2;
    cell.farms = 0;
    cell.terrain = streets;
    if (city) cell.walls = 1;
    if (city && ring == 0) cell.landmark = 1;
  } else if (cell.buildings == 0 && (ring < reachOf(size) || luck < 3)) {
    cell.farms = 2;
  } else {
    return;
  }
  cell.plants = 0;
}

}  // namespace

Result<Map> foundTown(Map map, const CellSet& cells, Offset middle, TownSize size, const Symmetry& symmetry) {
  const GridShape shape = map.grid.shape();
  const Axial place = toAxial(shape.layout, middle);
  const std::uint8_t streets = terrainOfKind(map.palette, themeOf(map), "town");
  map.grid = changeCells(map.grid, cells, [&](Offset at, HexCell& cell) {
    const Axial key = symmetry.representative(shape, at);
    if (cell.water == 0)
      build(cell, size, static_cast<int>(std::lround(distanceToImages(shape, symmetry, at, place))),
            hashOf(key.q, key.r, 0) % 6, streets);
  });
  // The town's marker is a plain pin, since an icon would cover the houses.
  const CellSet middles = symmetry.spread(shape, std::array{place}) & cells;
  Result<Map> founded = placeMarkers(map, middles);
  if (!founded) return founded;
  std::vector<int> pins;
  forEachIn(middles, [&](Offset at) { pins.push_back(*markerAt(*founded, at)); });
  return changeMarkers(*founded, pins, [&](Marker& pin) {
    Properties& properties = pin.data.properties;
    if (propertyJson(properties, townProperty(size).key) == nullptr) properties.push_back(townProperty(size));
  });
}

}  // namespace hexmap
