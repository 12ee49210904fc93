#include <fmt/format.h>

#include "cli/json_report.h"
#include "cli/reports.h"
#include "format/hexmap_format.h"
#include "format/json_text.h"
#include "map/layers.h"

namespace hexmap {
namespace {

struct FieldStatistics {
  std::int64_t cells = 0;  ///< The number of hexes whose value in this data layer is not 0.
  int min = INT_MAX;
  int max = INT_MIN;
  std::int64_t sum = 0;
  std::vector<std::int64_t> regions;  ///< The number of hexes in each region, indexed by region number.
};

/// The hex counts that `hexmap info` prints. A hex that has been removed from the map is counted only under "absent".
struct MapStatistics {
  std::int64_t cells = 0;
  std::array<std::int64_t, kMaxPaletteSize> terrain{};
  std::array<std::int64_t, kStoredLayers.size()> nonZero{};
  std::int64_t elevationSum = 0;
  std::vector<FieldStatistics> fields;
};

FieldStatistics censusOf(const Field& field, const CellSet& cells) {
  FieldStatistics census;
  census.regions.resize(field.regions->size() + 1);
  forEachIn(cells, [&](Offset at) {
    const int value = field.at(at);
    census.cells += value != 0 ? 1 : 0;
    census.min = std::min(census.min, value);
    census.max = std::max(census.max, value);
    census.sum += value;
    if (!field.numeric()) ++census.regions[value];
  });
  if (cells.empty()) census.min = census.max = 0;
  return census;
}

MapStatistics censusOf(const Map& map) {
  MapStatistics census;
  forEachIn(map.grid.bounds(), [&](Offset at) {
    const HexCell cell = map.grid.at(at).absent != 0 ? HexCell{.absent = 1} : map.grid.at(at);
    for (std::size_t i = 0; i < kStoredLayers.size(); ++i) {
      const CellLayer* land = kStoredLayers[i].land;
      if (land != nullptr ? land->get(cell) != 0 : cell.absent == 0 && map.fog.hides(at)) ++census.nonZero[i];
    }
    if (cell.absent != 0) return;
    ++census.cells;
    ++census.terrain[cell.terrain];
    census.elevationSum += cell.level();
  });
  const CellSet cells = existing(map.grid, CellSet(map.grid.bounds()));
  for (const Field& field : *map.fields) census.fields.push_back(censusOf(field, cells));
  return census;
}

Json colouredJson(const std::string& name, Colour colour, std::int64_t cells) {
  return {{"name", name}, {"color", formatColour(colour)}, {"cells", cells}};
}

Json fieldJson(const Field& field, const FieldStatistics& census) {
  Json json{{"name", field.name},
            {"kind", kFieldKindNames[static_cast<std::size_t>(field.kind)]},
            {"secret", isSecret(field)},
            {"cells", census.cells}};
  if (field.numeric()) {
    json.update({{"min", census.min}, {"max", census.max}, {"sum", census.sum}});
    return json;
  }
  Json& regions = json["regions"] = Json::array();
  for (const Region& region : *field.regions)
    regions.push_back(colouredJson(region.name, region.colour, census.regions[regions.size() + 1]));
  return json;
}

void printJson(const Map& map, const MapStatistics& census) {
  const GridShape& shape = map.grid.shape();
  Json palette = Json::array();
  for (const PaletteEntry& entry : *map.palette)
    palette.push_back(colouredJson(entry.name, entry.colour, census.terrain[palette.size()]));
  Json layers;
  for (std::size_t i = 0; i < kStoredLayers.size(); ++i) layers[std::string(kStoredLayers[i].name)] = census.nonZero[i];
  Json fields = Json::array();
  for (const Field& field : *map.fields) fields.push_back(fieldJson(field, census.fields[fields.size()]));
  const ElevationRange levels = map.grid.levels();
  printJsonReport({{"width", shape.width},
                   {"height", shape.height},
                   {"orientation", nameOf(shape.layout.orientation)},
                   {"stagger", nameOf(shape.layout.stagger)},
                   {"wrap", shape.wrap},
                   {"cells", census.cells},
                   {"elevation", {{"min", levels.low}, {"max", levels.high}, {"sum", census.elevationSum}}},
                   {"palette", palette},
                   {"nonZeroCells", layers},
                   {"fields", fields},
                   {"markers", map.markers->size()}});
}

/// Prints the report of `hexmap info` as text. Names from the map are quoted and escaped, so that none can send control
/// characters to the terminal.
void printText(const Map& map, const MapStatistics& census) {
  const GridShape& shape = map.grid.shape();
  const GeometryStyle& style = map.style;
  const auto printColoured = [](std::size_t number, const std::string& name, Colour colour, std::int64_t cells) {
    fmt::print("  {:>3}  {}  {:>8} cells  {}\n", number, formatColour(colour), cells, jsonString(name));
  };
  fmt::print("size       {} x {}, {}, {} stagger{}\n", shape.width, shape.height, nameOf(shape.layout.orientation),
             nameOf(shape.layout.stagger), shape.wrap ? ", east meets west" : "");
  if (map.scale.hex > 0) fmt::print("scale      {} {} a hex\n", map.scale.hex, jsonString(map.scale.unit));
  if (!map.look.theme.empty()) fmt::print("theme      {}\n", jsonString(map.look.theme));
  fmt::print("elevation  {} to {}\n", map.grid.levels().low, map.grid.levels().high);
  fmt::print("style      radius {}, step {}, solid factor {}, {} terraces, irregularity {}\n", style.radius,
             style.elevationStep, style.solidFactor, style.terracesPerSlope, style.irregularity);
  for (std::size_t i = 2; i < kStoredLayers.size(); ++i) {
    if (census.nonZero[i] > 0) fmt::print("{:<10} {} cells\n", kStoredLayers[i].name, census.nonZero[i]);
  }
  fmt::print("markers    {}\npalette\n", map.markers->size());
  for (std::size_t i = 0; i < map.palette->size(); ++i)
    printColoured(i, (*map.palette)[i].name, (*map.palette)[i].colour, census.terrain[i]);
  for (std::size_t i = 0; i < map.fields->size(); ++i) {
    const Field& field = (*map.fields)[i];
    const FieldStatistics& counted = census.fields[i];
    fmt::print("field      {}{}, on {} cells{}\n", jsonString(field.name), isSecret(field) ? ", secret" : "",
               counted.cells,
               field.numeric() ? fmt::format(": {} to {}, sum {}", counted.min, counted.max, counted.sum) : "");
    for (std::size_t n = 1; n <= field.regions->size(); ++n)
      printColoured(n, (*field.regions)[n - 1].name, (*field.regions)[n - 1].colour, counted.regions[n]);
  }
}

}  // namespace

void printInfo(const Map& map, bool json) { (json ? printJson : printText)(map, censusOf(map)); }

}  // namespace hexmap
