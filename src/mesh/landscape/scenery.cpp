#include "mesh/landscape/scenery.h"

#include "mesh/landscape/roads.h"
#include "mesh/landscape/water.h"

namespace hexmap {

Scenery buildScenery(const Map& map, CellRect rect) {
  const glm::vec2 origin = meshOrigin(map.grid.layout(), rect);
  Scenery scenery{{origin}, {origin}};
  const Extent extent = map.grid.extentIn(grown(rect, 1));
  if (!extent.hasScenery()) return scenery;
  const Patch patch(map, rect);
  // Lakes come first, so that they hide the rivers that run in under them.
  if (extent.layers().water != 0) addLakes(patch, scenery.water);
  addRivers(patch, scenery.water);
  addRoads(patch, scenery.roads);
  addRoadBridges(patch, scenery.props);
  addFeatures(patch, scenery.props);
  if (extent.layers().walls != 0) addWalls(patch, scenery.props);
  return scenery;
}

int expectedSceneryTriangles(const Map& map, CellRect rect, bool detailedProps) {
  if (!map.grid.extentIn(rect).hasScenery()) return 0;
  int surfaces = 0;
  int props = 0;
  forEachIn(rect, [&](Offset at) {
    const HexCell& cell = map.grid.at(at);
    surfaces += (cell.water > 0 ? 13 : 0) + (cell.river > 0 ? 60 : 0) + (cell.roads > 0 ? 16 : 0);
    if (cell.water > 0) return;
    props += (6 * kPlantCounts[cell.plants]) + (3 * kFarmCounts[cell.farms]) + (14 * kBuildingCounts[cell.buildings]) +
             (50 * cell.walls) + (cell.landmark > 0 ? 100 : 0);
  });
  return surfaces + (props * (detailedProps ? 3 : 1));
}

}  // namespace hexmap
