#include "mesh/landscape/scenery.h"

#include "mesh/landscape/roads.h"
#include "mesh/landscape/water.h"

namespace hexmap {

std::size_t Scenery::bytes() const {
  std::size_t sum = water.bytes() + roads.bytes() + banks.bytes() + (props.size() * sizeof(Prop));
  for (const Mesh& mesh : works) sum += mesh.bytes();
  return sum;
}

Scenery buildScenery(const Map& map, CellRect rect) {
  const glm::vec2 origin = meshOrigin(map.grid.layout(), rect);
  Scenery scenery{{origin}, {origin}, {origin}};
  const Extent extent = map.grid.extentIn(grown(rect, 1));
  if (mayHavePeaks(map, extent)) addPeaks(map, rect, scenery.props);
  if (!extent.hasScenery()) return scenery;

  const Patch patch(map, rect);
  const HexCell layers = extent.layers();
  if (layers.water != 0) addLakes(patch, scenery.water);
  scenery.lakeIndices = static_cast<int>(scenery.water.indices.size());
  if (layers.river != 0) addRivers(patch, scenery.water);
  if (layers.river != 0 && !map.look.plain) addBanks(patch, scenery.banks);
  if (layers.roads != 0) addRoads(patch, scenery.roads);
  if (layers.bridge != 0) addDecks(patch, scenery.works, scenery.props);
  if (layers.structure != 0) addStructures(patch, scenery.works, scenery.props);
  addFeatures(patch, scenery.props);
  if (layers.walls != 0) addWalls(patch, scenery.props);
  return scenery;
}

int expectedSceneryTriangles(const Map& map, CellRect rect, bool detailedProps) {
  if (!map.grid.extentIn(rect).hasScenery()) return 0;
  int surfaces = 0;
  int props = 0;
  forEachIn(rect, [&](Offset at) {
    const HexCell& cell = map.grid.at(at);
    surfaces += (cell.water > 0 ? 13 : 0) + (cell.river > 0 ? 60 : 0) + (cell.roads > 0 ? 16 : 0) +
                (cell.bridge > 0 ? 320 : 0) + (cell.structure > 0 ? 28 : 0);
    if (cell.water > 0) return;
    props += (6 * kPlantCounts[cell.plants]) + (3 * kFarmCounts[cell.farms]) + (14 * kBuildingCounts[cell.buildings]) +
             (50 * cell.walls) + (cell.landmark > 0 ? 100 : 0);
  });
  return surfaces + (props * (detailedProps ? 3 : 1));
}

}  // namespace hexmap
