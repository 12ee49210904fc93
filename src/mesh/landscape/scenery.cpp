#include "mesh/landscape/scenery.h"

#include "mesh/landscape/roads.h"
#include "mesh/landscape/water.h"
#include "mesh/props/footprints.h"

namespace hexmap {

namespace {

/// A place in a mesh or in a list of props.
struct ListPlace {
  std::size_t items = 0;
  std::size_t indices = 0;
};

ListPlace endOf(const Mesh& mesh) { return {mesh.vertices.size(), mesh.indices.size()}; }
ListPlace endOf(const Props& props) { return {props.size()}; }

void appendYield(const Mesh& from, ListPlace place, Yield yield, Mesh& to) {
  const ListPlace end = endOf(to);
  to.vertices.resize(end.items + yield.items);
  to.indices.resize(end.indices + yield.indices);
  std::copy_n(&from.vertices[place.items], yield.items, &to.vertices[end.items]);
  for (std::size_t i = 0; i < yield.indices; ++i)
    to.indices[end.indices + i] = static_cast<Index>(from.indices[place.indices + i] + end.items - place.items);
}

void appendYield(const Props& from, ListPlace place, Yield yield, Props& to) {
  std::copy_n(&from[place.items], yield.items, std::back_inserter(to));
}

/// Runs the meshers in turn on the cells of a patch, and fills in the other cells from earlier scenery.
class Splicer {
 public:
  Splicer(const Patch& patch, const Scenery& earlier, Scenery& scenery)
      : patch_(patch), earlier_(earlier), scenery_(scenery), kept_(earlier.yields) {}

  /// Meshers that fill one list must follow each other.
  template <class Add, class List>
  void run(bool needed, const Add& add, List Scenery::* list) {
    List& filled = scenery_.*list;
    if (std::exchange(list_, &filled) != &filled) place_ = {};
    const auto keepUpTo = [&](int slot) {
      for (; !kept_.empty() && kept_.front().mesher == mesher_ && kept_.front().slot < slot; kept_ = kept_.subspan(1)) {
        const Yield yield = kept_.front();
        if (!patch_.hasSlot(yield.slot))
          appendYield(earlier_.*list, place_, scenery_.yields.emplace_back(yield), filled);
        place_ = {place_.items + yield.items, place_.indices + yield.indices};
      }
    };
    if (needed) {
      patch_.forEachSite([&](const Site& site) {
        keepUpTo(slotOf(site.at));
        const ListPlace before = endOf(filled);
        add(patch_, site, filled);
        if (const ListPlace after = endOf(filled); after.items > before.items)
          scenery_.yields.push_back({mesher_, static_cast<std::uint8_t>(slotOf(site.at)),
                                     static_cast<std::uint16_t>(after.items - before.items),
                                     static_cast<std::uint16_t>(after.indices - before.indices)});
      });
    }
    keepUpTo(kChunkSlots);
    ++mesher_;
  }

 private:
  const Patch& patch_;
  const Scenery& earlier_;
  Scenery& scenery_;
  std::span<const Yield> kept_;  ///< Those of the earlier scenery that have not been passed.
  std::uint8_t mesher_ = 0;
  const void* list_ = nullptr;
  ListPlace place_;  ///< In the earlier scenery's list.
};

/// They are spread over several meshes, and so are always built whole.
void addWorks(const Patch& patch, const HexCell& layers, Scenery& scenery) {
  if (layers.bridge != 0) addDecks(patch, scenery.works, scenery.props);
  if (layers.structure != 0) addStructures(patch, scenery.works, scenery.props);
}

}  // namespace

std::size_t Scenery::bytes() const {
  std::size_t sum =
      water.bytes() + roads.bytes() + banks.bytes() + (props.size() * sizeof(Prop)) + (yields.size() * sizeof(Yield));
  for (const Mesh& mesh : works) sum += mesh.bytes();
  return sum;
}

Scenery buildScenery(const Map& map, CellRect rect) { return rebuildScenery(map, rect, {}, rect); }

Scenery rebuildScenery(const Map& map, CellRect rect, const Scenery& earlier, CellRect outdated) {
  const glm::vec2 origin = meshOrigin(map.grid.layout(), rect);
  Scenery scenery{{origin}, {origin}, {origin}};
  const Extent extent = map.grid.extentIn(grown(rect, 1));
  if (extent.hasScenery()) {
    outdated = overlap(outdated, rect);
    const Patch patch(map, outdated.empty() ? CellRect{rect.begin, rect.begin} : outdated);
    const HexCell layers = extent.layers();
    Splicer splicer(patch, earlier, scenery);
    splicer.run(layers.water != 0, addLake, &Scenery::water);
    scenery.lakeIndices = static_cast<int>(scenery.water.indices.size());
    splicer.run(layers.river != 0, addRiver, &Scenery::water);
    splicer.run(layers.river != 0 && !map.look.plain, addBanks, &Scenery::banks);
    splicer.run(layers.roads != 0, addRoads, &Scenery::roads);
    const Footprints placed(map, rect);
    splicer.run(
        true, [&](const Patch& own, const Site& site, Props& props) { addFeatures(own, site, placed, props); },
        &Scenery::props);
    splicer.run(layers.walls != 0, addWalls, &Scenery::props);
    if (layers.bridge + layers.structure != 0)
      outdated == rect ? addWorks(patch, layers, scenery) : addWorks(Patch(map, rect), layers, scenery);
  }
  if (mayHavePeaks(map, extent)) addPeaks(map, rect, scenery.props);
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
