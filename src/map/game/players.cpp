#include "map/game/players.h"

#include <atomic>

#include "map/grid_edit.h"
#include "map/landscape.h"

namespace hexmap {
namespace {

bool isSeen(const HexCell& cell) { return cell.absent == 0 && cell.hidden == 0; }

/// For each value below `count`, whether `valueAt` gives it for a seen cell. `skip` may rule out a chunk.
template <class ValueAt, class Skip>
std::vector<bool> valuesSeen(const HexGrid& grid, std::size_t count, const ValueAt& valueAt, const Skip& skip) {
  std::vector<std::atomic<bool>> found(count);
  const std::vector<CellRect> pieces = piecesOf(grid.bounds(), kChunkSide);
  parallelFor(pieces.size(), [&](std::size_t i) {
    if (skip(chunkOf(pieces[i].begin))) return;
    const ChunkCells& cells = grid.chunk(chunkOf(pieces[i].begin))->cells;
    forEachIn(pieces[i], [&](Offset at) {
      const HexCell& cell = cells[slotOf(at)];
      if (!isSeen(cell)) return;
      if (std::atomic<bool>& flag = found[valueAt(at, cell)]; !flag.load(std::memory_order_relaxed)) flag = true;
    });
  });
  return {found.begin(), found.end()};
}

struct SeenPalette {
  Palette entries;
  std::array<std::uint8_t, kMaxPaletteSize> places{};  ///< For each old index.
  std::uint8_t fog = 0;
};

SeenPalette seenPalette(const Map& map) {
  const std::vector<bool> seen = valuesSeen(
      map.grid, map.palette->size(), [](Offset, const HexCell& cell) { return cell.terrain; },
      [](Offset) { return false; });
  const bool fog = map.grid.extent().layers().hidden != 0 || std::ranges::count(seen, true) == 0;
  SeenPalette palette;
  for (std::size_t i = 0; i < seen.size(); ++i) {
    if (!seen[i]) continue;
    // In a full palette, the last entry has to make room for the fog's, and shares the one before it.
    if (std::ssize(palette.entries) < kMaxPaletteSize - (fog ? 1 : 0)) {
      const PaletteEntry& entry = (*map.palette)[i];
      Properties& kept =
          palette.entries.emplace_back(entry.name, entry.colour, UserData(), entry.material).data.properties;
      for (const std::string key : {"cost", "passable"}) {
        if (const std::string* json = propertyJson(entry.data.properties, key)) kept.push_back({key, *json});
      }
    }
    palette.places[i] = static_cast<std::uint8_t>(palette.entries.size() - 1);
  }
  if (!fog) return palette;
  palette.fog = static_cast<std::uint8_t>(palette.entries.size());
  palette.entries.push_back({std::string(kFogName), kFogColour, {{{"passable", "false"}}}});
  return palette;
}

/// The seen cells that touch a hidden one, highest surface first.
std::vector<std::pair<int, Offset>> shoreOfFog(const HexGrid& grid) {
  const Topology topology = grid.topology();
  const std::vector<CellRect> pieces = piecesOf(grid.bounds(), kChunkSide);
  std::vector<std::vector<std::pair<int, Offset>>> found(pieces.size());
  parallelFor(pieces.size(), [&](std::size_t i) {
    if (grid.extentIn(grown(pieces[i], 1)).layers().hidden == 0) return;
    forEachIn(pieces[i], [&](Offset at) {
      if (!isSeen(grid.at(at))) return;
      bool touches = false;
      topology.forEachNeighbour(at, [&](int, Offset next) { touches = touches || grid.at(next).hidden != 0; });
      if (touches) found[i].emplace_back(std::min(surfaceLevel(grid.at(at)), kMaxElevation), at);
    });
  });
  std::vector<std::pair<int, Offset>> shore;
  for (const auto& some : found) shore.insert(shore.end(), some.begin(), some.end());
  std::ranges::sort(shore, std::greater());
  return shore;
}

/// The fog lies at the lowest surface that it touches, and rises a level a cell toward any that is higher. So it makes
/// no cliff that the seen cells do not call for.
HexGrid withRisingFog(const HexGrid& grid, const std::vector<std::pair<int, Offset>>& shore) {
  if (shore.empty()) return grid;
  const Topology topology = grid.topology();
  const int base = shore.back().first;
  CellsBuilder<FieldCells> rises(grid.shape());
  CellSet raised;
  std::vector<Offset> ring;
  auto unused = shore.begin();
  for (int level = shore.front().first; level > base + 1; --level) {
    for (; unused->first == level; ++unused) ring.push_back(unused->second);
    for (const Offset cell : std::exchange(ring, {})) {
      topology.forEachNeighbour(cell, [&](int, Offset next) {
        if (grid.at(next).hidden == 0 || rises.at(next) != 0) return;
        rises.at(next) = static_cast<FieldValue>(level - 1 - base);
        raised.insert(next);
        ring.push_back(next);
      });
    }
  }
  return changeCells(grid, raised, [&](Offset at, HexCell& cell) { cell.setLevel(base + rises.at(at)); });
}

HexGrid seenGrid(const HexGrid& grid, const SeenPalette& palette) {
  const std::vector<std::pair<int, Offset>> shore = shoreOfFog(grid);
  HexCell fog{.terrain = palette.fog, .hidden = 1};
  fog.setLevel(shore.empty() ? 0 : shore.back().first);
  const HexGrid level = changeCells(grid, CellSet(grid.bounds()), [&](Offset, HexCell& cell) {
    if (cell.absent != 0) {
      cell = {.absent = 1, .hidden = cell.hidden};
    } else if (cell.hidden != 0) {
      cell = fog;
    } else {
      cell.terrain = palette.places[cell.terrain];
    }
  });
  // A road is stored on both sides of its edge.
  CellSet beyond;
  for (const auto& [surface, cell] : shore) {
    if (level.at(cell).roads != 0)
      level.topology().forEachNeighbour(cell, [&](int, Offset next) { beyond.insert(next); });
  }
  return joinRoads(withRisingFog(level, shore), beyond);
}

/// Nothing if no seen cell has anything in it.
std::optional<Field> seenField(const HexGrid& grid, const Field& field) {
  Field seen{field.name, field.kind, field.cells, {}, field.colour, false, field.shown};
  const auto isBlank = [&](Offset chunk) { return field.cells.chunk(chunk)->extent.blank(); };
  std::vector<FieldValue> numbers(field.regions->size() + 1);
  if (!field.numeric()) {
    const std::vector<bool> used =
        valuesSeen(grid, numbers.size(), [&](Offset at, const HexCell&) { return field.cells.at(at); }, isBlank);
    Regions regions;
    for (std::size_t number = 1; number < numbers.size(); ++number) {
      const Region& region = (*field.regions)[number - 1];
      if (!used[number] || region.secret) continue;
      regions.push_back({region.name, region.colour});
      numbers[number] = static_cast<FieldValue>(regions.size());
    }
    seen.regions = std::move(regions);
  }
  seen.cells = changeCells(field.cells, paintedChunks(field.cells), [&](Offset at, FieldValue& value) {
    if (!field.numeric()) value = numbers[value];
    if (!isSeen(grid.at(at))) value = 0;
  });
  return seen.cells.extent().blank() ? std::nullopt : std::optional(seen);
}

}  // namespace

Map forPlayers(const Map& map) {
  const SeenPalette palette = seenPalette(map);
  Map seen{.grid = seenGrid(map.grid, palette),
           .palette = palette.entries,
           .style = map.style,
           .rules = map.rules,
           .scale = map.scale,
           .numbering = map.numbering,
           .look = map.look,
           .loaded = map.loaded};
  // It may be the seed that generated the land.
  if (map.grid.extent().layers().hidden != 0) seen.style.seed = 0;

  Markers markers;
  for (const Marker& marker : *map.markers) {
    if (isSecret(marker) || !isSeen(map.grid.at(marker.cell))) continue;
    const MarkerDetails& details = marker.details;
    markers.push_back({.cell = marker.cell,
                       .name = marker.name,
                       .details = {.icon = details.icon,
                                   .colour = details.colour,
                                   .lettering = details.lettering,
                                   .model = details.model,
                                   .turn = details.turn,
                                   .scale = details.scale}});
  }
  seen.markers = std::move(markers);

  Fields fields;
  for (const Field& field : *map.fields) {
    if (const std::optional<Field> part = field.secret ? std::nullopt : seenField(map.grid, field))
      fields.push_back(*part);
  }
  seen.fields = std::move(fields);
  return seen;
}

bool hasSecrets(const Map& map) {
  const auto inMarker = [](const Marker& marker) { return isSecret(marker) || !marker.details.note.empty(); };
  const auto inRegion = [](const Region& region) { return region.secret || !region.note.empty(); };
  const auto inField = [&](const Field& field) {
    return field.secret || std::ranges::any_of(*field.regions, inRegion);
  };
  return map.grid.extent().layers().hidden != 0 || std::ranges::any_of(*map.markers, inMarker) ||
         std::ranges::any_of(*map.fields, inField);
}

}  // namespace hexmap
