#include "map/game/players.h"

#include <atomic>
#include <cmath>
#include <map>

#include "base/text.h"
#include "map/game/disguise.h"
#include "map/grid_edit.h"
#include "map/landscape.h"

namespace hexmap {
namespace {

bool isSeen(const Map& map, Offset at) { return map.grid.at(at).absent == 0 && !map.fog.hides(at); }

/// For each value below `count`, whether `valueAt` gives it for a seen cell. `skip` may rule out a chunk.
template <class ValueAt, class Skip>
std::vector<bool> valuesSeen(const Map& map, std::size_t count, const ValueAt& valueAt, const Skip& skip) {
  std::vector<std::atomic<bool>> found(count);
  const FieldCells fog = map.fog.cells(map.grid.shape());
  const std::vector<CellRect> pieces = piecesOf(map.grid.bounds(), kChunkSide);
  parallelFor(pieces.size(), [&](std::size_t i) {
    const Offset place = chunkOf(pieces[i].begin);
    if (skip(place)) return;
    const ChunkCells& cells = map.grid.chunk(place)->cells;
    const FieldCells::Cells& hidden = fog.chunk(place)->cells;
    forEachIn(pieces[i], [&](Offset at) {
      const HexCell& cell = cells[slotOf(at)];
      if (cell.absent != 0 || hidden[slotOf(at)] != 0) return;
      if (std::atomic<bool>& flag = found[valueAt(at, cell)]; !flag.load(std::memory_order_relaxed)) flag = true;
    });
  });
  return {found.begin(), found.end()};
}

/// Of a terrain's properties, the players get only its rules, since measuring needs them.
PaletteEntry publicPartOf(const PaletteEntry& entry) {
  return {entry.name, entry.colour, withTerrainRules({}, terrainRulesOf(entry.data)), entry.material};
}

struct SeenPalette {
  Palette entries;
  std::array<std::uint8_t, kMaxPaletteSize> places{};  ///< For each old index.
  std::uint8_t fog = 0;
};

/// Frees one entry of a full palette by letting two terrains share one. They are the nearest in colour of those that
/// have the same rules, so that no route changes. Only if all the rules differ does a terrain get another's cost.
void shareOneEntry(SeenPalette& palette) {
  const auto differenceOf = [](const PaletteEntry& a, const PaletteEntry& b) {
    const auto passable = [](const PaletteEntry& entry) { return terrainRulesOf(entry.data).passable.value_or(true); };
    return std::tuple(passable(a) != passable(b), a.data != b.data,
                      std::hypot(a.colour.r - b.colour.r, a.colour.g - b.colour.g, a.colour.b - b.colour.b));
  };
  Palette& entries = palette.entries;
  std::pair<std::size_t, std::size_t> best{0, 1};
  for (std::size_t later = 1; later < entries.size(); ++later) {
    for (std::size_t earlier = 0; earlier < later; ++earlier) {
      if (differenceOf(entries[earlier], entries[later]) < differenceOf(entries[best.first], entries[best.second]))
        best = {earlier, later};
    }
  }
  entries.erase(entries.begin() + static_cast<std::ptrdiff_t>(best.second));
  for (std::uint8_t& place : palette.places)
    place = static_cast<std::uint8_t>(place == best.second ? best.first : place - (place > best.second ? 1U : 0U));
}

SeenPalette seenPalette(const Map& map) {
  const std::vector<bool> seen = valuesSeen(
      map, map.palette->size(), [](Offset, const HexCell& cell) { return cell.terrain; }, [](Offset) { return false; });
  SeenPalette palette;
  for (std::size_t i = 0; i < seen.size(); ++i) {
    if (!seen[i]) continue;
    palette.places[i] = static_cast<std::uint8_t>(palette.entries.size());
    palette.entries.push_back(publicPartOf((*map.palette)[i]));
  }
  if (!map.fog.any() && !palette.entries.empty()) return palette;
  if (std::ssize(palette.entries) == kMaxPaletteSize) shareOneEntry(palette);
  palette.fog = static_cast<std::uint8_t>(palette.entries.size());
  palette.entries.push_back({std::string(kFogName), kFogColour, {{{"passable", "false"}}}});
  return palette;
}

/// The seen cells that touch a hidden one, highest surface first.
std::vector<std::pair<int, Offset>> shoreOfFog(const Map& map) {
  const Topology topology = map.grid.topology();
  const std::vector<CellRect> pieces = piecesOf(map.grid.bounds(), kChunkSide);
  std::vector<std::vector<std::pair<int, Offset>>> found(pieces.size());
  parallelFor(pieces.size(), [&](std::size_t i) {
    if (!map.fog.mayHideIn(map.grid.shape(), grown(pieces[i], 1))) return;
    forEachIn(pieces[i], [&](Offset at) {
      if (!isSeen(map, at)) return;
      bool touches = false;
      topology.forEachNeighbour(at, [&](int, Offset next) { touches = touches || map.fog.hides(next); });
      if (touches) found[i].emplace_back(std::min(surfaceLevel(map.grid.at(at)), kMaxElevation), at);
    });
  });
  std::vector<std::pair<int, Offset>> shore;
  for (const auto& some : found) shore.insert(shore.end(), some.begin(), some.end());
  std::ranges::sort(shore, std::greater());
  return shore;
}

/// The fog lies at the lowest surface that it touches, and rises a level a cell toward any that is higher. So it makes
/// no cliff that the seen cells do not call for.
HexGrid withRisingFog(const HexGrid& grid, const Fog& fog, const std::vector<std::pair<int, Offset>>& shore) {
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
        if (!fog.hides(next) || rises.at(next) != 0) return;
        rises.at(next) = static_cast<FieldValue>(level - 1 - base);
        raised.insert(next);
        ring.push_back(next);
      });
    }
  }
  return changeCells(grid, raised, [&](Offset at, HexCell& cell) { cell.setLevel(base + rises.at(at)); });
}

/// `seen`, in which each river that begins beside the fog comes out of it, as straight as it can. The players cannot
/// tell whether it really does, so this looks only at what they see. That cell of fog rises to the river's level.
HexGrid withRiversFromFog(const HexGrid& seen, const Fog& fog, const std::vector<std::pair<int, Offset>>& shore) {
  const Topology topology = seen.topology();
  CellSet sources;
  std::map<Offset, int> outflows;
  for (const auto& [surface, at] : shore) {
    const HexCell& cell = seen.at(at);
    if (cell.river == 0 || cell.water > 0 || std::popcount(riverEdges(seen, at)) > 1) continue;
    for (const int turn : {3, 2, 4, 1, 5}) {
      const int direction = turned(cell.river - 1, turn);
      const std::optional<Offset> next = topology.next(at, direction);
      if (!next || !fog.hides(*next) || !outflows.emplace(*next, opposite(direction)).second) continue;
      sources.insert(*next);
      break;
    }
  }
  return changeCells(seen, sources, [&](Offset at, HexCell& cell) {
    const int outflow = outflows.at(at);
    cell.river = static_cast<std::uint8_t>(outflow + 1) & 7U;
    cell.setLevel(std::max(cell.level(), seen.at(topology.next(at, outflow).value()).level()));
  });
}

HexGrid seenGrid(const Map& map, const SeenPalette& palette) {
  const std::vector<std::pair<int, Offset>> shore = shoreOfFog(map);
  const FieldCells hidden = map.fog.cells(map.grid.shape());
  HexCell fog{.terrain = palette.fog};
  fog.setLevel(shore.empty() ? 0 : shore.back().first);
  const auto withhold = [&](Offset place, const CellSet::Mask& mask, ChunkCells& cells) {
    const FieldCells::Cells& hiddenHere = hidden.chunk(place)->cells;
    forEachIn(place, mask, [&](Offset at) {
      if (HexCell& cell = cells[slotOf(at)]; cell.absent != 0) {
        cell = {.absent = 1};
      } else if (hiddenHere[slotOf(at)] != 0) {
        cell = fog;
      } else {
        cell.terrain = palette.places[cell.terrain];
      }
    });
  };
  const auto level = changeChunks<HexGrid>(map.grid, CellSet(map.grid.bounds()), withhold, {});
  // A road is stored on both sides of its edge.
  CellSet beyond;
  for (const auto& [surface, cell] : shore) {
    if (level.at(cell).roads != 0)
      level.topology().forEachNeighbour(cell, [&](int, Offset next) { beyond.insert(next); });
  }
  return joinRoads(withRiversFromFog(withRisingFog(level, map.fog, shore), map.fog, shore), beyond);
}

/// Nothing if no seen cell has anything in it.
std::optional<Field> seenField(const Map& map, const Field& field) {
  const FieldCells cells = withSecretRegionsDisguised(map, field);
  Field seen{field.name, field.kind, cells, {}, field.colour};
  const auto isBlank = [&](Offset chunk) { return cells.chunk(chunk)->extent.blank(); };
  std::vector<FieldValue> numbers(field.regions->size() + 1);
  if (!field.numeric()) {
    const std::vector<bool> used =
        valuesSeen(map, numbers.size(), [&](Offset at, const HexCell&) { return cells.at(at); }, isBlank);
    Regions regions;
    for (std::size_t number = 1; number < numbers.size(); ++number) {
      const Region& region = (*field.regions)[number - 1];
      if (!used[number]) continue;
      regions.push_back({region.name, region.colour});
      numbers[number] = static_cast<FieldValue>(regions.size());
    }
    seen.regions = std::move(regions);
  }
  seen.cells = changeCells(cells, paintedChunks(cells), [&](Offset at, FieldValue& value) {
    if (!field.numeric()) value = numbers[value];
    if (!isSeen(map, at)) value = 0;
  });
  return seen.cells.extent().blank() ? std::nullopt : std::optional(seen);
}

}  // namespace

Result<> checkFogIsReadable(const Map& map) {
  for (const Property& own : map.data->unknownKeys) {
    const std::string key = lowerCase(trimmed(own.key));
    const bool rows = own.json.starts_with('[') && trimmed(std::string_view(own.json).substr(1)).starts_with('[');
    if ((key == "hidden" && rows) || (key == "layers" && lowerCase(own.json).contains("\"hidden\"")))
      return failure(
          "the players' map cannot be made: \"{}\" at the top of the file looks like fog, but hides nothing there. The "
          "layer \"hidden\" belongs inside \"layers\", in a file of version 2",
          trimmed(own.key));
  }
  return {};
}

Map forPlayers(const Map& whole) {
  Map map = withSecretTownsDisguised(whole);
  if (!checkFogIsReadable(map)) map.fog = Fog(FieldCells(map.grid.shape(), 1));
  const SeenPalette palette = seenPalette(map);
  Map seen{.grid = seenGrid(map, palette),
           .palette = palette.entries,
           .style = map.style,
           .rules = map.rules,
           .scale = map.scale,
           .numbering = map.numbering,
           .look = map.look,
           .loaded = map.loaded,
           .fog = map.fog};
  // The seed may be the one that generated the land.
  if (map.fog.any()) seen.style.seed = 0;

  Markers markers;
  for (const Marker& marker : *map.markers) {
    if (isSecret(marker) || !isSeen(map, marker.cell)) continue;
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
    if (const std::optional<Field> part = isWithheld(field) ? std::nullopt : seenField(map, field))
      fields.push_back(*part);
  }
  seen.fields = std::move(fields);
  return seen;
}

bool hasSecrets(const Map& map) {
  const auto inMarker = [](const Marker& marker) { return isSecret(marker) || !marker.details.note.empty(); };
  const auto inRegion = [](const Region& region) { return isSecret(region) || !region.note.empty(); };
  const auto inField = [&](const Field& field) {
    return isWithheld(field) || std::ranges::any_of(*field.regions, inRegion);
  };
  return map.fog.any() || std::ranges::any_of(*map.markers, inMarker) || std::ranges::any_of(*map.fields, inField);
}

bool withholdsAnything(const Map& map) {
  const auto hasData = [](const auto& item) { return item.data != UserData(); };
  const auto inField = [&](const Field& field) {
    return hasData(field) || std::ranges::any_of(*field.regions, hasData);
  };
  const auto inTerrain = [](const PaletteEntry& entry) {
    return !entry.data.unknownKeys.empty() || publicPartOf(entry).data.properties.size() < entry.data.properties.size();
  };
  return hasSecrets(map) || hasData(map) || *map.aids != Aids() || std::ranges::any_of(*map.markers, hasData) ||
         std::ranges::any_of(*map.fields, inField) || std::ranges::any_of(*map.palette, inTerrain);
}

}  // namespace hexmap
