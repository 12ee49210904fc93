#include "map/validate.h"

#include "base/parallel.h"
#include "map/chunk_tree.h"
#include "map/landscape.h"
#include "map/layers.h"

namespace hexmap {
namespace {

Result<> validateStyle(const Style& style) {
  // The limits of a level's height are those of a quotient, which may round either way.
  constexpr double kSlack = 1e-8;
  const auto within = [](double value, Interval range) {
    return value >= range.min * (1 - kSlack) && value <= range.max * (1 + kSlack);
  };
  const bool sound = within(style.radius, Style::kRadius) && within(style.levelHeight(), Style::kLevelHeight) &&
                     within(style.solidFactor, Style::kSolidFactor) &&
                     within(style.terracesPerSlope, {0, Style::kMaxTerraces}) && within(style.irregularity, {0, 1}) &&
                     std::max(std::abs(style.origin.col), std::abs(style.origin.row)) <= Style::kFurthestOrigin;
  return sound ? Result<>() : failure("the style has a value that is out of range");
}

Result<> validateKeys(const UserData& data) {
  for (const Properties* list : {&data.properties, &data.unknownKeys}) {
    std::vector<std::string_view> keys(list->size());
    std::ranges::transform(*list, keys.begin(), &Property::key);
    std::ranges::sort(keys);
    if (const auto twice = std::ranges::adjacent_find(keys); twice != keys.end())
      return failure("the key \"{}\" is repeated", *twice);
  }
  return {};
}

Result<> validateFields(const Map& map) {
  const Fields& fields = *map.fields;
  if (std::ssize(fields) > kMaxFields) return failure("there are {} fields", fields.size());
  for (std::size_t i = 0; i < fields.size(); ++i) {
    const Field& field = fields[i];
    if (const std::string_view why = fieldNameRefusal(fields, i, field.name); !why.empty())
      return failure("field {}: {}", i, why);
    if (field.cells.shape() != map.grid.shape()) return failure("field {} has another shape than the map", i);
    if (std::ssize(*field.regions) > (field.numeric() ? 0 : kMaxRegions))
      return failure("field {} has too many regions", i);
    if (!field.numeric() && field.cells.extent().lastRegion > field.regions->size())
      return failure("field {} has a cell of a region that it lacks", i);
    Result<> sound = validateKeys(*field.data);
    for (const Region& region : *field.regions) {
      if (sound) sound = validateKeys(region.data);
    }
    if (!sound) return sound;
  }
  return {};
}

/// Empty if nothing is wrong.
std::string_view faultOf(const Map& map, Offset at) {
  const HexCell& cell = map.grid.at(at);
  if (cell.terrain >= map.palette->size()) return "a terrain that is not in the palette";
  if (cell == HexCell{cell.terrain, cell.elevation, cell.water}) return {};
  if (std::ranges::any_of(kLayers, [&](const Layer& layer) { return layer.get(cell) > layer.max; }))
    return "a value that is out of range";
  for (unsigned roads = cell.absent != 0 ? 0 : cell.roads; roads != 0; roads &= roads - 1) {
    const int direction = std::countr_zero(roads);
    const std::optional<Offset> next = map.grid.topology().next(at, direction);
    if (next && !hasEdge(map.grid.at(*next).roads, opposite(direction))) return "a road that its neighbour lacks";
  }
  return {};
}

/// Whether what a chunk holds in brief already shows that all of its cells are sound.
bool plainlySound(const Map& map, const Extent& extent) {
  const HexCell bits = extent.layers();
  return bits.terrain < map.palette->size() && bits.roads == 0 &&
         std::ranges::all_of(kLayers, [&](const Layer& layer) { return layer.get(bits) <= layer.max; });
}

}  // namespace

Result<> validate(const Map& map) {
  if (map.palette->empty() || std::ssize(*map.palette) > kMaxPaletteSize)
    return failure("the palette has {} colours", map.palette->size());
  if (std::ssize(*map.markers) > kMaxMarkers) return failure("there are {} markers", map.markers->size());
  Result<> sound = validateStyle(map.style);
  if (sound) sound = checkShape(map.grid.shape());
  if (sound && !map.fog.fits(map.grid.shape())) return failure("the fog has another size than the map");
  if (sound) sound = validateKeys(*map.data);
  if (sound) sound = validateFields(map);
  for (const PaletteEntry& entry : *map.palette) {
    if (sound) sound = validateKeys(entry.data);
  }
  for (const Marker& marker : *map.markers) {
    if (!map.grid.contains(marker.cell))
      return failure("a marker is off the map, at {},{}", marker.cell.col, marker.cell.row);
    if (sound) sound = validateKeys(marker.data);
  }
  if (!sound) return sound;

  const std::vector<CellRect> chunks = piecesOf(map.grid.bounds(), kChunkSide);
  std::vector<std::optional<Offset>> faulty(chunks.size());
  parallelFor(chunks.size(), [&](std::size_t i) {
    if (plainlySound(map, map.grid.extentIn(chunks[i]))) return;
    forEachIn(chunks[i], [&](Offset at) {
      if (!faulty[i] && !faultOf(map, at).empty()) faulty[i] = at;
    });
  });
  for (const std::optional<Offset>& at : faulty) {
    if (at) return failure("cell {},{} has {}", at->col, at->row, faultOf(map, *at));
  }
  return {};
}

}  // namespace hexmap
