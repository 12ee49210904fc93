#include "map/players/seen_land.h"

#include <cmath>

#include "map/grid_edit.h"
#include "map/landscape.h"
#include "map/layers.h"

namespace hexmap {
namespace {

using FogEdges = std::vector<PlayersLandCache::FogEdge>;

/// Returns the players' version of a terrain. Of its user properties they get only "passable" and "cost", which they
/// need for measuring routes.
PaletteEntry publicTerrain(const PaletteEntry& entry) {
  PaletteEntry part = publicPartOf(entry);
  part.data = withTerrainRules({}, terrainRulesOf(entry.data));
  return part;
}

/// Shrinks an overfull players' palette by merging two terrains into one entry. It picks the pair nearest in colour
/// that has the same movement rules, so that no route changes. Only if no pair has the same rules does a terrain get
/// another's cost. The last entry, the fog's placeholder, is never merged.
void shareOneEntry(Palette& entries, std::vector<int>& numbers) {
  const auto differenceOf = [](const PaletteEntry& a, const PaletteEntry& b) {
    const auto passable = [](const PaletteEntry& entry) { return terrainRulesOf(entry.data).passable.value_or(true); };
    return std::tuple(passable(a) != passable(b), a.data != b.data,
                      std::hypot(a.colour.r - b.colour.r, a.colour.g - b.colour.g, a.colour.b - b.colour.b));
  };
  int kept = 0;
  int dropped = 1;
  for (int later = 1; later + 1 < std::ssize(entries); ++later) {
    for (int earlier = 0; earlier < later; ++earlier) {
      if (differenceOf(entries[earlier], entries[later]) < differenceOf(entries[kept], entries[dropped]))
        std::tie(kept, dropped) = std::pair(earlier, later);
    }
  }
  entries.erase(entries.begin() + dropped);
  for (int& number : numbers) number = number == dropped ? kept : number - (number > dropped ? 1 : 0);
}

/// Sets the elevation of hidden hexes in the players' map. They lie at `base`, and rise one level per hex toward any
/// higher revealed hex that they touch, to avoid needless cliffs. `edges` must be sorted highest first.
HexGrid withRisingFog(const HexGrid& grid, const Fog& fog, const FogEdges& edges, int base) {
  const Topology topology = grid.topology();
  ChunkTreeBuilder<FieldCells> rises(grid.shape());
  CellSet raised;
  std::vector<Offset> ring;
  auto unused = edges.begin();
  for (int level = edges.front().level; level > base + 1; --level) {
    for (; unused != edges.end() && unused->level == level; ++unused) ring.push_back(unused->cell);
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

/// Returns the players' grid `seen`, with each river that starts beside the fog of war extended one hex into the fog,
/// so that no spring is drawn there. Only revealed hexes are used, so this gives nothing away about the real river.
HexGrid withRiversFromFog(const HexGrid& seen, const Fog& fog, const FogEdges& edges) {
  const Topology topology = seen.topology();
  CellSet sources;
  std::map<Offset, int> outflows;
  for (const auto& [level, at] : edges) {
    const HexCell& cell = seen.at(at);
    if (cell.river == 0 || cell.water > 0 || std::popcount(riverEdges(seen, at)) > 1) continue;
    for (const int turn : kInflowTurns) {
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

/// A road is stored in both hexes that it joins, so this adds the missing half in each hidden hex that a revealed road
/// leads into.
HexGrid withRoadsIntoFog(const HexGrid& seen, const FogEdges& edges) {
  CellSet beyond;
  for (const auto& [level, cell] : edges) {
    if (seen.at(cell).roads != 0)
      seen.topology().forEachNeighbour(cell, [&](int, Offset next) { beyond.insert(next); });
  }
  return joinRoads(seen, beyond);
}

bool isOpenChunk(const Map& map, Offset chunk) {
  const FieldCells::Cells& hidden = map.fog.cellsOfChunk(chunk);
  return map.grid.chunk(chunk)->extent.layers().absent != 0 || std::ranges::count(hidden, 0) > 0;
}

}  // namespace

void PlayersLandCache::update(const Map* before, const Map& map, const ChunkSet& changed) {
  if (before == nullptr) terrains_ = SeenItemNumbering(map.palette->size() + 1);
  const auto count = [&](const Map& version, Offset chunk, int step) {
    const ChunkCells& cells = version.grid.chunk(chunk)->cells;
    forEachSeenSlot(version, chunk, [&](int slot) { terrains_.hexes[cells[slot].terrain] += step; });
  };
  openChunks_ = openChunks_ - changed;
  forEachIn(changed, [&](Offset chunk) {
    if (before != nullptr) count(*before, chunk, -1);
    if (!isOpenChunk(map, chunk)) return;
    count(map, chunk, 1);
    openChunks_.insert(chunk);
  });

  const auto highest = [&] { return fogEdgesAtLevel_.empty() ? kMinElevation : fogEdgesAtLevel_.rbegin()->first; };
  const int highestBefore = highest();
  const HexCell fogBefore = fogCell();
  findFogEdges(map, before == nullptr ? openChunks_ : chunksNear(map.grid, changed, 1));
  if (updatePalette(map) || before == nullptr || fogCell() != fogBefore) {
    grid_ = painted(HexGrid(map.grid.shape(), fogCell()), map, openChunks_);
    return;
  }

  // An edit affects the players' map as far away as the hidden hexes slope up toward revealed ground, and a few hexes
  // further where a river or a road leads into the fog.
  constexpr int kReachOfRiversAndRoads = 4;
  const int reach =
      std::max({highestBefore, highest(), fogCell().level()}) - fogCell().level() + kReachOfRiversAndRoads;
  const ChunkSet affected = chunksNear(map.grid, changed, reach);
  const HexGrid fresh = painted(grid_, map, chunksNear(map.grid, affected, reach));
  grid_ = changeChunks<HexGrid>(
      grid_, cellsOfChunks(map.grid, affected),
      [&](Offset chunk, const auto&, ChunkCells& cells) { cells = fresh.chunk(chunk)->cells; }, {});
}

void PlayersLandCache::findFogEdges(const Map& map, const ChunkSet& chunks) {
  const Topology topology = map.grid.topology();
  std::vector<std::pair<Offset, FogEdges>> found;
  forEachIn(chunks, [&](Offset chunk) { found.emplace_back(chunk, FogEdges()); });
  parallelFor(found.size(), [&](std::size_t i) {
    const CellRect rect = map.grid.chunkBounds(found[i].first);
    if (!map.fog.mayHideIn(map.grid.shape(), grown(rect, 1))) return;
    forEachIn(rect, [&](Offset at) {
      if (!isSeen(map, at)) return;
      bool touches = false;
      topology.forEachNeighbour(at, [&](int, Offset next) { touches = touches || map.fog.hides(next); });
      if (touches) found[i].second.push_back({std::min(surfaceLevel(map.grid.at(at)), kMaxElevation), at});
    });
  });
  for (auto& [chunk, edges] : found) {
    for (const FogEdge& edge : edges) ++fogEdgesAtLevel_[edge.level];
    if (const auto old = fogEdges_.extract(chunk)) {
      for (const FogEdge& edge : old.mapped()) {
        if (--fogEdgesAtLevel_[edge.level] == 0) fogEdgesAtLevel_.erase(edge.level);
      }
    }
    if (!edges.empty()) fogEdges_.emplace(chunk, std::move(edges));
  }
}

bool PlayersLandCache::updatePalette(const Map& map) {
  // A palette may not be empty, so the fog's placeholder terrain is listed even when unused, if there is no other.
  terrains_.hexes.back() = 0;
  terrains_.hexes.back() = map.fog.any() || std::ranges::none_of(terrains_.hexes, std::identity()) ? 1 : 0;
  const auto overfull = [&] { return std::ssize(terrains_.order) > kMaxPaletteSize; };
  const std::size_t countBefore = terrains_.order.size();
  bool renumbered =
      overfull() || std::ranges::count(terrains_.hexes, 0) + kMaxPaletteSize < std::ssize(terrains_.hexes);
  if (renumbered) terrains_.order.clear();
  renumbered = terrains_.renumber() || renumbered;
  if (!renumbered && terrains_.order.size() == countBefore) return false;

  Palette entries;
  for (const std::size_t terrain : terrains_.order) {
    entries.push_back(terrain < map.palette->size() ? publicTerrain((*map.palette)[terrain]) : fogEntry());
  }
  if (overfull()) shareOneEntry(entries, terrains_.numbers);
  palette_ = std::move(entries);
  return renumbered;
}

HexCell PlayersLandCache::fogCell() const {
  HexCell cell{.terrain = static_cast<std::uint8_t>(terrains_.numbers.back())};
  cell.setLevel(fogEdgesAtLevel_.empty() ? 0 : fogEdgesAtLevel_.begin()->first);
  return cell;
}

HexGrid PlayersLandCache::painted(const HexGrid& grid, const Map& map, const ChunkSet& window) const {
  const HexCell fog = fogCell();
  const auto paint = [&](Offset chunk, const CellSet::Mask& mask, ChunkCells& cells) {
    const FieldCells::Cells& hidden = map.fog.cellsOfChunk(chunk);
    const ChunkCells& whole = map.grid.chunk(chunk)->cells;
    forEachIn(chunk, mask, [&](Offset at) {
      HexCell& cell = cells[slotOf(at)] = whole[slotOf(at)];
      if (cell.absent != 0) {
        cell = {.absent = 1};
      } else if (hidden[slotOf(at)] != 0) {
        cell = fog;
      } else {
        cell.terrain = static_cast<std::uint8_t>(terrains_.numbers[cell.terrain]);
      }
    });
    for (const CellLayer& layer : kLayers) {
      if (layer.secrecy == Secrecy::kPublic) continue;
      for (HexCell& cell : cells) layer.set(cell, 0);
    }
  };
  auto level = changeChunks<HexGrid>(grid, cellsOfChunks(grid, window), paint, {});

  FogEdges edges;
  forEachIn(window, [&](Offset chunk) {
    if (const auto found = fogEdges_.find(chunk); found != fogEdges_.end())
      edges.insert(edges.end(), found->second.begin(), found->second.end());
  });
  if (edges.empty()) return level;
  std::ranges::sort(edges, std::greater());
  return withRoadsIntoFog(withRiversFromFog(withRisingFog(level, map.fog, edges, fog.level()), map.fog, edges), edges);
}

}  // namespace hexmap
