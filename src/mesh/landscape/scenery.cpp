#include "mesh/landscape/scenery.h"

#include "mesh/landscape/roads.h"
#include "mesh/landscape/water.h"
#include "mesh/props/footprints.h"
#include "plan/spots.h"

namespace hexmap {

namespace {

/// A position in a mesh's vertices and indices, or in a list of props.
struct SceneryListOffset {
  std::size_t items = 0;
  std::size_t indices = 0;
};

SceneryListOffset endOf(const Mesh& mesh) { return {mesh.vertices.size(), mesh.indices.size()}; }
SceneryListOffset endOf(const Props& props) { return {props.size()}; }

void appendOutput(const Mesh& from, SceneryListOffset place, CellMeshCounts output, Mesh& to) {
  const SceneryListOffset end = endOf(to);
  to.vertices.resize(end.items + output.items);
  to.indices.resize(end.indices + output.indices);
  std::copy_n(&from.vertices[place.items], output.items, &to.vertices[end.items]);
  for (std::size_t i = 0; i < output.indices; ++i)
    to.indices[end.indices + i] = static_cast<VertexIndex>(from.indices[place.indices + i] + end.items - place.items);
}

void appendOutput(const Props& from, SceneryListOffset place, CellMeshCounts output, Props& to) {
  std::copy_n(&from[place.items], output.items, std::back_inserter(to));
}

/// Rebuilds the scenery of the changed cells in a chunk, and copies that of the other cells from the previous build.
class SceneryPartialRebuilder {
 public:
  SceneryPartialRebuilder(const SceneryMesherArea& patch, const Scenery& earlier, Scenery& scenery)
      : patch_(patch), earlier_(earlier), scenery_(scenery), kept_(earlier.outputs) {}

  /// Runs one mesh builder, `add`, on the changed cells. Builders that append to the same list must be run
  /// consecutively.
  template <class Add, class List>
  void run(bool needed, const Add& add, List Scenery::* list) {
    List& filled = scenery_.*list;
    if (std::exchange(list_, &filled) != &filled) place_ = {};
    const auto keepUpTo = [&](int slot) {
      for (; !kept_.empty() && kept_.front().mesher == mesher_ && kept_.front().slot < slot; kept_ = kept_.subspan(1)) {
        const CellMeshCounts output = kept_.front();
        if (!patch_.hasSlot(output.slot))
          appendOutput(earlier_.*list, place_, scenery_.outputs.emplace_back(output), filled);
        place_ = {place_.items + output.items, place_.indices + output.indices};
      }
    };
    if (needed) {
      patch_.forEachSite([&](const SceneryMesherCell& site) {
        keepUpTo(slotOf(site.at));
        const SceneryListOffset before = endOf(filled);
        add(patch_, site, filled);
        if (const SceneryListOffset after = endOf(filled); after.items > before.items)
          scenery_.outputs.push_back({mesher_, static_cast<std::uint8_t>(slotOf(site.at)),
                                      static_cast<std::uint16_t>(after.items - before.items),
                                      static_cast<std::uint16_t>(after.indices - before.indices)});
      });
    }
    keepUpTo(kChunkSlots);
    ++mesher_;
  }

 private:
  const SceneryMesherArea& patch_;
  const Scenery& earlier_;
  Scenery& scenery_;
  /// The per-cell records of the previous build that are still to be copied or skipped.
  std::span<const CellMeshCounts> kept_;
  std::uint8_t mesher_ = 0;
  const void* list_ = nullptr;
  SceneryListOffset place_;  ///< Where the next cell's data starts in the previous build's mesh or list of props.
};

/// Builds the bridges and whole-cell buildings of a rectangle. They span several meshes, so they are never rebuilt cell
/// by cell.
void addAllMasonry(const SceneryMesherArea& patch, const HexCell& layers, Scenery& scenery) {
  if (layers.bridge != 0) addDecks(patch, scenery.masonry, scenery.props);
  if (layers.structure != 0) addStructures(patch, scenery.masonry, scenery.props);
}

}  // namespace

std::size_t Scenery::bytes() const {
  std::size_t sum = water.bytes() + roads.bytes() + banks.bytes() + (props.size() * sizeof(Prop)) +
                    (outputs.size() * sizeof(CellMeshCounts));
  for (const Mesh& mesh : masonry) sum += mesh.bytes();
  return sum;
}

Scenery buildScenery(const Map& map, CellRect rect) { return rebuildScenery(map, rect, {}, rect); }

Scenery rebuildScenery(const Map& map, CellRect rect, const Scenery& earlier, CellRect outdated) {
  const glm::vec2 origin = meshOrigin(map.grid.layout(), rect);
  Scenery scenery{{origin}, {origin}, {origin}};
  const CellSummary extent = map.grid.extentIn(grown(rect, 1));
  if (extent.hasScenery()) {
    outdated = overlap(outdated, rect);
    const SceneryMesherArea patch(map, outdated.empty() ? CellRect{rect.begin, rect.begin} : outdated);
    const HexCell layers = extent.layers();
    SceneryPartialRebuilder splicer(patch, earlier, scenery);
    splicer.run(layers.water != 0, addLake, &Scenery::water);
    scenery.lakeIndices = static_cast<int>(scenery.water.indices.size());
    splicer.run(layers.river != 0, addRiver, &Scenery::water);
    splicer.run(layers.river != 0 && !map.look.plain, addBanks, &Scenery::banks);
    splicer.run(layers.roads != 0, addRoads, &Scenery::roads);
    const ModelFootprints placed(map, rect);
    splicer.run(
        true,
        [&](const SceneryMesherArea& own, const SceneryMesherCell& site, Props& props) {
          addFeatures(own, site, placed, props);
        },
        &Scenery::props);
    splicer.run(layers.walls != 0, addWalls, &Scenery::props);
    if (layers.bridge + layers.structure != 0)
      outdated == rect ? addAllMasonry(patch, layers, scenery)
                       : addAllMasonry(SceneryMesherArea(map, rect), layers, scenery);
  }
  if (mayHavePeaks(map, extent)) addPeaks(map, rect, scenery.props);
  return scenery;
}

int expectedSceneryTriangles(const Map& map, CellRect rect, bool detailedProps) {
  if (!map.grid.extentIn(rect).hasScenery()) return 0;
  // These are typical triangle counts: first of a cell's surfaces, and then of its props at their lowest level of
  // detail.
  constexpr int kLake = 13;
  constexpr int kRiver = 60;
  constexpr int kRoads = 16;
  constexpr int kDeck = 320;
  constexpr int kStructure = 28;
  constexpr int kTree = 6;
  constexpr int kField = 3;
  constexpr int kHouse = 14;
  constexpr int kWalls = 50;
  constexpr int kLandmark = 100;
  constexpr int kDetailedPerSimple = 3;
  int surfaces = 0;
  int props = 0;
  forEachIn(rect, [&](Offset at) {
    const HexCell cell = shownLayers(map.grid.at(at));
    surfaces += (cell.water > 0 ? kLake : 0) + (cell.river > 0 ? kRiver : 0) + (cell.roads > 0 ? kRoads : 0) +
                (cell.bridge > 0 ? kDeck : 0) + (cell.structure > 0 ? kStructure : 0);
    if (cell.water > 0) return;
    props += (kTree * kPlantCounts[cell.plants]) + (kField * kFarmCounts[cell.farms]) +
             (kHouse * kBuildingCounts[cell.buildings]) + (kWalls * cell.walls) + (cell.landmark > 0 ? kLandmark : 0);
  });
  return surfaces + (props * (detailedProps ? kDetailedPerSimple : 1));
}

}  // namespace hexmap
