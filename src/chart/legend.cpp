#include "chart/legend.h"

#include <bitset>
#include <ranges>
#include <set>

#include "chart/land/chart_area.h"
#include "map/grid_edit.h"
#include "map/landscape.h"
#include "text/map_icons.h"
#include "theme/landmarks.h"
#include "theme/terrain_materials.h"

namespace hexmap {
namespace {

/// The kinds of terrain and features that occur in the exported part of a map, which the chart's legend must explain.
struct LegendContents {
  std::bitset<kMaxPaletteSize> terrains;
  std::bitset<4> plants;
  /// The name of each kind of landmark that occurs in the exported part of the map.
  std::map<int, std::string> landmarks;
  CellSummary extent;
  bool fog = false;
  bool water = false;
  bool ice = false;
  bool slopes = false;
  bool cliffs = false;
};

LegendContents legendContentsOf(const ExportRequest& what) {
  LegendContents contents;
  const TerrainMaterials materials(what.map);
  const HexGrid& grid = what.map.grid;
  const Topology topology = grid.topology();
  for (const CellRect piece : piecesOf(what.region, kChunkSide)) {
    // Comparing cells with their neighbours is slow, so it is done only in chunks that may add a slope or a cliff that
    // the legend still lacks.
    const CellSummary nearby = grid.extentIn(grown(piece, 1));
    const int tallest = nearby.surface - nearby.levels.low;
    const bool stepped = (tallest > 0 && !contents.slopes) || (tallest > 1 && !contents.cliffs);
    ChartedMapArea{what.map, piece}.forEachCell([&](Offset at, const HexCell& cell) {
      contents.extent.include(cell);
      if (cell.landmark != 0 && !contents.landmarks.contains(cell.landmark))
        contents.landmarks[cell.landmark] = landmarkName(materials.theme(), materials.of(cell), cell.landmark);
      if (cell.water > 0) {
        (isFrozen(materials, cell) ? contents.ice : contents.water) = true;
      } else if (isFog(what.map, cell)) {
        contents.fog = true;
      } else {
        contents.terrains.set(cell.terrain);
        contents.plants.set(cell.plants);
      }
      if (!stepped) return;
      topology.forEachNeighbour(at, [&](int, Offset next) {
        const int rise = surfaceLevel(grid.at(next)) - surfaceLevel(cell);
        if (rise > 0) (rise == 1 ? contents.slopes : contents.cliffs) = true;
      });
    });
  }
  return contents;
}

constexpr std::size_t kMostOfAKind = 24;

/// Returns a map of 3 x 3 cells for a legend's picture, with `cell` in the middle. `above` is its neighbour in
/// direction 0, and `around` fills the rest.
Map sampleOf(const Map& map, HexCell cell, HexCell around, HexCell above, PaletteEntry ground) {
  Map sample{.palette = Palette{std::move(ground)}, .look = map.look, .loaded = map.loaded};
  const GridShape shape{3, 3, {map.grid.layout().orientation}};
  const Offset first = Topology(shape).next(kSampleCell, 0).value();
  sample.grid = makeGrid(shape, [&](Offset at) {
    if (at == kSampleCell) return cell;
    return at == first ? above : around;
  });
  if (sample.palette->front().standsForFog) sample.fog = Fog(FieldCells(shape, 1));
  return sample;
}

/// Adds legend entries for a data layer: one for each of its first regions that occur in `cells`, or one for its
/// greatest value if it is numeric. Each entry's picture is drawn on the sample map `plain`.
void addFieldEntries(std::vector<LegendEntry>& entries, const Field& field, CellRect cells, Map plain) {
  const auto add = [&](const std::string& name, int value) {
    Field own = field;
    own.cells = makeGrid<FieldCells>(plain.grid.shape(),
                                     [&](Offset at) { return static_cast<FieldValue>(at == kSampleCell ? value : 0); });
    plain.fields = Fields{own};
    entries.push_back({name, plain});
  };
  const FieldSummary& extent = field.cells.extent();
  if (field.numeric()) {
    add(field.name, extent.high > 0 ? extent.high : extent.low);
    return;
  }
  std::vector<bool> shown(field.regions->size() + 1);
  forEachIn(cells, [&](Offset at) { shown[field.cells.at(at)] = true; });
  const std::size_t most = entries.size() + kMostOfAKind;
  for (int number = 1; number < std::ssize(shown) && entries.size() < most; ++number) {
    if (shown[number]) add((*field.regions)[number - 1].name, number);
  }
}

/// Adds a legend entry for each icon that a marker's pin shows in the exported part of the map.
void addIconEntries(std::vector<LegendEntry>& entries, const ExportRequest& what) {
  std::set<const MapIcon*> icons;
  for (const Marker& marker : *what.map.markers) {
    const MapIcon* icon = iconNamed(marker.details.icon);
    if (icon != nullptr && what.holds(marker.cell) && !marker.details.lettering && icons.insert(icon).second)
      entries.push_back({std::string(icon->id), {}, Marker{.details = {.icon = marker.details.icon}}});
  }
}

}  // namespace

std::vector<LegendEntry> legendOf(const ExportRequest& what) {
  const Map& map = what.map;
  const LegendContents contents = legendContentsOf(what);
  const HexCell layers = contents.extent.layers();
  std::vector<LegendEntry> entries;
  constexpr Colour kPlainGround = rgb(0xc8c8b8);
  constexpr std::uint8_t kRoadRightAcross = edgeBit(1) | edgeBit(4);
  const PaletteEntry plain{"", kPlainGround};
  const auto add = [&](std::string name, HexCell cell, HexCell around = {}, std::optional<HexCell> above = {},
                       const PaletteEntry* ground = nullptr) {
    entries.push_back(
        {std::move(name), sampleOf(map, cell, around, above.value_or(around), ground != nullptr ? *ground : plain)});
  };
  for (std::size_t terrain = 0; terrain < map.palette->size() && entries.size() < kMostOfAKind; ++terrain) {
    if (const PaletteEntry& entry = (*map.palette)[terrain]; contents.terrains[terrain])
      add(entry.name, {}, {}, {}, &entry);
  }
  if (const PaletteEntry fog = fogEntry(); contents.fog) add("unexplored", {}, {}, {}, &fog);
  if (contents.water) add("water, darker if deeper", {.water = 2}, {.water = 2});
  if (const PaletteEntry ice{.material = "ice"}; contents.ice)
    add("frozen water", {.water = 1}, {.water = 1}, {}, &ice);
  if (contents.slopes) add("slope, ticks on its low side", {}, {}, HexCell{.elevation = 1});
  if (contents.cliffs) add("cliff, longer teeth if higher", {}, {}, HexCell{.elevation = 4});
  if (layers.river != 0) add("river", {.river = 4}, {}, HexCell{.river = 4});
  if (layers.roads != 0) add("road", {.roads = kRoadRightAcross});
  if (layers.bridge != 0) add("bridge", {.roads = kRoadRightAcross, .bridge = 1});
  for (int density = 1; const char* name : {"light woods", "heavy woods", "dense woods"}) {
    if (contents.plants[density]) add(name, {.plants = static_cast<std::uint8_t>(density & 3)});
    ++density;
  }
  if (layers.farms != 0) add("fields", {.farms = 2});
  if (layers.buildings != 0) add("houses", {.buildings = 2});
  if (layers.structure != 0) add("building", {.structure = 2});
  if (layers.walls != 0) add("wall", {.walls = 1});
  for (const auto& [kind, name] : contents.landmarks) add(name, {.landmark = static_cast<std::uint8_t>(kind & 3)});
  for (const Field& field : drawnFields(*map.fields))
    addFieldEntries(entries, field, what.region, sampleOf(map, {}, {}, {}, plain));
  if (what.options[kMarkersOption]) addIconEntries(entries, what);
  return entries;
}

}  // namespace hexmap
