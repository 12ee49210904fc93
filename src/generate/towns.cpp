#include "base/hash.h"
#include "generate/lanes.h"
#include "generate/stages.h"
#include "hex/shapes.h"
#include "map/grid_edit.h"
#include "map/landscape.h"

// Each chunk may have one town. Its fields stay inside the chunk, so no two towns touch and all can be built at once.

namespace hexmap {
namespace {

constexpr int kFieldsRadius = 2;

struct Town {
  Offset centre;
  std::uint32_t character;                    ///< Random bits.
  std::vector<std::pair<Offset, int>> roads;  ///< A cell and a direction for each step to the towns east and south.

  [[nodiscard]] bool walled() const { return character % 3 == 0; }
};

bool habitable(const HexCell& cell) { return cell.water == 0 && cell.terrain != kRock && cell.terrain != kSnow; }

/// People like level ground with water near, but not under the market square.
int appealOf(const HexGrid& grid, Offset at) {
  const HexCell& cell = grid.at(at);
  if (!habitable(cell) || cell.river != 0) return 0;
  int room = 0;
  bool water = false;
  grid.topology().forEachNeighbour(at, [&](int, Offset beside) {
    const HexCell& next = grid.at(beside);
    if (habitable(next)) room += std::max(0, 3 - std::abs(next.level() - cell.level()));
    water = water || next.water > 0 || next.river != 0;
  });
  return room < 11 ? 0 : room + (water ? 6 : 0);
}

std::optional<Town> foundTown(const Plan& plan, const HexGrid& grid, Offset chunk) {
  const std::uint32_t seed = hashOf(3, 0, plan.seed);
  // A small map gets a town in most chunks; a large one would be one suburb.
  const double chance = plan.towns * (plan.featureSize < 80 ? 1.7 : 0.7);
  if (hashOf(chunk.col, chunk.row, seed) % 1000 >= chance * 1000) return std::nullopt;
  std::optional<Town> town;
  std::uint32_t best = 0;
  forEachIn(grown(grid.chunkBounds(chunk), -kFieldsRadius - 1), [&](Offset at) {
    const std::uint32_t bits = hashOf(at.col, at.row, seed + 1);
    const int appeal = appealOf(grid, at);
    if (const std::uint32_t score = (appeal * 64) + (bits % 200); appeal > 0 && score > best) {
      best = score;
      town = {at, bits >> 8U};
    }
  });
  return town;
}

void buildTown(const Town& town, int ring, std::uint32_t bits, HexCell& cell) {
  if (!habitable(cell) || (ring == kFieldsRadius && !town.walled() && bits % 3 != 0)) return;
  const bool built = ring == 0 || (ring == 1 && (town.walled() || bits % 3 == 0));
  cell.plants = 0;
  cell.terrain = built && (town.walled() || ring == 0) ? kTown : kFarmland;
  if (built) {
    cell.buildings = ((town.walled() ? 2U : 1U) + (ring == 0 || (town.walled() && bits % 2 == 0) ? 1U : 0U)) & 3U;
    cell.walls = town.walled() ? 1 : 0;
  } else {
    cell.farms = (2 + (bits >> 4U) % 2) & 3U;
  }
}

/// A walled town has a castle beside its square, and some others a temple or a great tree, where no road passes.
void addLandmark(const HexGrid& grid, const Town& town, ChunkCells& cells) {
  const std::uint32_t kind = town.walled() ? 1 : 2 + ((town.character >> 4U) % 4);
  for (int i = 0; i < kDirections && kind <= 3; ++i) {
    const Offset at = *grid.topology().next(town.centre, turned(i, static_cast<int>(town.character % 6)));
    if (!habitable(grid.at(at)) || grid.at(at).roads != 0 || riverEdges(grid, at) != 0) continue;
    cells[slotOf(at)].landmark = static_cast<int>(kind) & 3;
    return;
  }
}

}  // namespace

HexGrid settle(const Plan& plan, const HexGrid& wild, const Progress& progress) {
  const CellRect chunks = blocksOf(plan.shape.bounds(), kChunkSide);
  const auto chunkAt = [&](std::size_t index) {
    return Offset{static_cast<int>(index) % chunks.width(), static_cast<int>(index) / chunks.width()};
  };
  std::vector<std::optional<Town>> towns(chunks.area());
  const auto townIn = [&](Offset chunk) -> const std::optional<Town>& {
    return towns[(chunk.row * chunks.width()) + chunk.col];
  };
  parallelFor(towns.size(), [&](std::size_t i) { towns[i] = foundTown(plan, wild, chunkAt(i)); });

  const auto planRoads = [&](std::size_t i) {
    for (const Offset step : {Offset{1, 0}, Offset{0, 1}}) {
      const Offset other{chunkAt(i).col + step.col, chunkAt(i).row + step.row};
      if (!towns[i] || !chunks.contains(other) || !townIn(other)) continue;
      const std::vector<Offset> route = findLane(wild, towns[i]->centre, townIn(other)->centre);
      for (std::size_t s = 1; s < route.size(); ++s)
        towns[i]->roads.emplace_back(route[s - 1], wild.topology().directionTo(route[s - 1], route[s]));
    }
  };
  parallelFor(towns.size(), planRoads, progress);

  std::map<Offset, std::uint8_t> roads;
  CellSet paved;
  CellSet settled;
  for (const std::optional<Town>& town : towns) {
    if (!town) continue;
    settled |= cellsOnMap(plan.shape, disc(toAxial(wild.layout(), town->centre), kFieldsRadius));
    for (const auto& [cell, direction] : town->roads) {
      roads[cell] |= edgeBit(direction);
      roads[*wild.topology().next(cell, direction)] |= edgeBit(opposite(direction));
    }
  }
  for (const auto& [cell, edges] : roads) paved.insert(cell);
  const HexGrid connected = changeCells(wild, paved, [&](Offset at, HexCell& cell) { cell.roads = roads.at(at); });

  const auto build = [&](Offset chunk, const CellSet::Mask& mask, ChunkCells& cells) {
    const Town& town = *townIn(chunk);
    forEachIn(chunk, mask, [&](Offset at) {
      buildTown(town, distance(toAxial(wild.layout(), at), toAxial(wild.layout(), town.centre)),
                hashOf(at.col, at.row, town.character), cells[slotOf(at)]);
    });
    addLandmark(connected, town, cells);
  };
  return changeChunks(connected, settled, build, {});
}

}  // namespace hexmap
