#include "map/map_change.h"

#include <iterator>
#include <tuple>

#include "map/landscape.h"

namespace hexmap {

namespace {

std::size_t bytesOf(const UserData& data) {
  std::size_t bytes = 0;
  for (const Properties* list : {&data.properties, &data.unknownKeys}) {
    for (const Property& property : *list) bytes += sizeof(Property) + property.key.size() + property.json.size();
  }
  return bytes;
}

std::size_t bytesOf(const PaletteEntry& entry) { return entry.name.size() + bytesOf(entry.data); }
std::size_t bytesOf(const Marker& marker) {
  return marker.name.size() + marker.details.note.size() + bytesOf(marker.data);
}
std::size_t bytesOf(const Region& region) { return region.name.size() + region.note.size() + bytesOf(region.data); }

template <class Item>
std::size_t bytesOf(const std::vector<Item>& list) {
  std::size_t bytes = 0;
  for (const Item& item : list) bytes += sizeof(Item) + bytesOf(item);
  return bytes;
}

/// Beyond this many changed chunks, starting again is quicker.
constexpr std::size_t kMostChunks = 1024;

/// Adds the cells downstream of `rect` whose river may have another width.
void addDownstream(const HexGrid& before, const HexGrid& after, CellRect rect, std::vector<CellRect>& rects) {
  const auto feed = [](const HexCell& cell) {
    return std::tuple<int, bool, bool>(cell.river, cell.water, cell.absent);
  };
  std::map<Offset, CellRect> inChunks;
  const auto follow = [&](const HexGrid& grid, std::optional<Offset> at) {
    for (int step = 0; step <= kFullFlow && at && grid.at(*at).river != 0; ++step) {
      inChunks[chunkOf(*at)] = around(inChunks[chunkOf(*at)], rectOf(*at));
      at = grid.topology().next(*at, grid.at(*at).river - 1);
    }
  };
  forEachIn(rect, [&](Offset at) {
    if (feed(before.at(at)) == feed(after.at(at))) return;
    follow(before, at);
    follow(after, at);
    if (before.at(at).absent != after.at(at).absent)
      after.topology().forEachNeighbour(at, [&](int, Offset next) { follow(after, next); });
  });
  for (const auto& [chunk, cells] : inChunks) rects.push_back(cells);
}

/// The cells in which a marker's model has come, gone, or changed.
std::vector<Offset> cellsOfChangedModels(std::span<const Marker> before, std::span<const Marker> after) {
  using Placing = std::tuple<Offset, std::string_view, double, double>;
  const auto placingOf = [](const Marker& marker) {
    return Placing(marker.cell, marker.details.model, marker.details.turn, marker.details.scale);
  };
  // Most edits change one marker, which leaves next to nothing to sort.
  while (!before.empty() && !after.empty() && placingOf(before.front()) == placingOf(after.front()))
    std::tie(before, after) = std::pair(before.subspan(1), after.subspan(1));
  while (!before.empty() && !after.empty() && placingOf(before.back()) == placingOf(after.back()))
    std::tie(before, after) = std::pair(before.first(before.size() - 1), after.first(after.size() - 1));
  std::map<Placing, int> balance;
  for (const auto& [markers, sign] : {std::pair(before, -1), std::pair(after, 1)}) {
    for (const Marker& marker : markers) {
      if (!marker.details.model.empty()) balance[placingOf(marker)] += sign;
    }
  }
  std::vector<Offset> cells;
  for (const auto& [placing, count] : balance) {
    if (count != 0) cells.push_back(std::get<Offset>(placing));
  }
  return cells;
}

template <class T>
std::size_t bytesOfLarger(const Shared<T>& a, const Shared<T>& b) {
  return a.sameAs(b) ? 0 : std::max(bytesOf(*a), bytesOf(*b));
}

}  // namespace

std::size_t bytesBesideCells(const Map& a, const Map& b) {
  std::size_t bytes =
      bytesOfLarger(a.palette, b.palette) + bytesOfLarger(a.markers, b.markers) + bytesOfLarger(a.data, b.data);
  const Field none;
  for (std::size_t i = 0; i < std::max(a.fields->size(), b.fields->size()); ++i) {
    const Field& ours = i < a.fields->size() ? (*a.fields)[i] : none;
    const Field& theirs = i < b.fields->size() ? (*b.fields)[i] : none;
    bytes += sizeof(Field) + bytesOfLarger(ours.regions, theirs.regions) + bytesOfLarger(ours.data, theirs.data);
  }
  return bytes;
}

Shared<Fields> withFieldCells(Fields fields, const Fields& cellsFrom, const GridShape& shape) {
  for (std::size_t i = 0; i < fields.size(); ++i)
    fields[i].cells = i < cellsFrom.size() ? cellsFrom[i].cells : FieldCells(shape);
  return fields;
}

MapChange tintChangeBetween(const Map& before, const Map& after) {
  MapChange change;
  if (before.grid.shape() != after.grid.shape()) return {.everything = true};
  for (const Offset place : unsharedChunks(before.fog, after.fog, after.grid.shape()))
    change.rects.push_back(after.grid.chunkBounds(place));
  if (change.rects.size() > kMostChunks) return {.everything = true};
  if (before.fields.sameAs(after.fields)) return change;
  const Fields was = drawnFields(*before.fields);
  const Fields is = drawnFields(*after.fields);
  if (!std::ranges::equal(was, is, sameTints)) return {.everything = true};
  for (std::size_t i = 0; i < is.size(); ++i) {
    const std::vector<Offset> places = is[i].cells.unsharedChunks(was[i].cells);
    if (places.size() > kMostChunks) return {.everything = true};
    for (const Offset place : places) {
      if (const CellRect rect = is[i].cells.changedRect(was[i].cells, place); !rect.empty())
        change.rects.push_back(rect);
    }
  }
  return change;
}

MapChange changeBetween(const Map& before, const Map& after) {
  Style style = before.style;
  style.radius = after.style.radius;
  style.elevationStep = after.style.elevationStep;
  // Adding a colour to the palette, or dropping its last, changes no cell that keeps its index.
  const auto look = [](const PaletteEntry& entry) { return std::tie(entry.colour, entry.name, entry.material); };
  const auto [was, is] = std::ranges::mismatch(*before.palette, *after.palette, {}, look, look);
  const bool recoloured = was != before.palette->end() && is != after.palette->end();
  const auto dress = [](const Map& map) { return std::tie(map.look.theme, map.look.plain, map.loaded.theme); };
  if (style != after.style || recoloured || dress(before) != dress(after) ||
      before.grid.shape() != after.grid.shape() || before.grid.unsharedChunks(after.grid).size() > kMostChunks) {
    return {.everything = true};
  }
  MapChange change{.rects = changedRects(before.grid, after.grid)};
  if (before.grid.extent().layers().river + after.grid.extent().layers().river != 0) {
    for (const CellRect rect : std::vector(change.rects)) addDownstream(before.grid, after.grid, rect, change.rects);
  }
  if (before.markers.sameAs(after.markers)) return change;
  const std::vector<Offset> models = cellsOfChangedModels(*before.markers, *after.markers);
  if (models.size() > kMostChunks) return {.everything = true};
  for (const Offset cell : models) {
    forEachPartOnMap(after.grid.shape(), grown(rectOf(cell), kReachOfPlacedModels), [&](CellRect part) {
      std::ranges::copy(piecesOf(part, kChunkSide), std::back_inserter(change.rects));
    });
  }
  return change;
}

}  // namespace hexmap
