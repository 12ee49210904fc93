#include "analysis/check.h"

#include <ranges>

#include "analysis/movement.h"
#include "analysis/search.h"
#include "format/unreadable_rules.h"
#include "map/grid_edit.h"
#include "theme/theme.h"

namespace hexmap {
namespace {

void addFault(MapCheckReport& findings, MapFault fault) {
  if (++findings.faultCount <= static_cast<std::int64_t>(MapCheckReport::kMostFaults))
    findings.faults.push_back(std::move(fault));
}

void checkPaths(const HexGrid& grid, MapCheckReport& findings, const Progress& progress) {
  const Topology topology = grid.topology();
  const std::vector<CellRect> pieces = piecesOf(grid.bounds(), kChunkSide);
  for (const CellRect& piece : pieces) {
    report(progress, &piece - pieces.data(), pieces.size());
    if (const HexCell layers = grid.extentIn(piece).layers(); layers.river == 0 && layers.roads == 0) continue;
    forEachIn(piece, [&](Offset at) {
      const HexCell& cell = grid.at(at);
      if (cell.absent != 0 || (cell.river == 0 && cell.roads == 0)) return;
      topology.forEachNeighbour(at, [&](int direction, Offset next) {
        const auto note = [&](MapFault::MapFaultKind kind, std::string_view refusal) {
          if (!refusal.empty()) addFault(findings, {kind, at, std::string(refusal)});
        };
        if (flowsToward(cell, direction)) note(MapFault::MapFaultKind::kRiver, riverRefusal(cell, grid.at(next)));
        // A road across a hex edge is checked from only one of the two cells that share the edge.
        if (direction < 3 && hasEdge(cell.roads, direction))
          note(MapFault::MapFaultKind::kRoad, roadRefusal(cell, grid.at(next)));
      });
    });
  }
}

/// Reports the player start positions that cannot reach the other starts. Movement is possible in both directions, so
/// the starts fall into connected groups. The main group has the most starts, or in a tie the most land, and every
/// other group is reported as cut off.
void checkReach(const Map& map, const MovementCosts& movement, MapCheckReport& findings, const Progress& progress) {
  const auto cellOf = [&](const StartTerritory& share) { return (*map.markers)[share.marker].cell; };
  CheapestPathSearch search(map.grid, movement, CheapestPathSearch::CellTagKind::kSeed);
  std::map<int, std::pair<int, int>> sizes;  ///< The number of player starts and of cells in each connected area.
  for (const StartTerritory& share : findings.shares) {
    if (!movement.mayEnter(map.grid.at(cellOf(share)))) continue;
    if (search.costAt(cellOf(share)) == kNoStep) {
      search.seed(cellOf(share), share.marker);
      search.run({}, progress);
    }
    ++sizes[search.tagAt(cellOf(share))].first;
  }
  if (sizes.size() > 1) forEachIn(search.reached(), [&](Offset cell) { ++sizes[search.tagAt(cell)].second; });
  const auto largest = std::ranges::max_element(sizes, {}, [](const auto& group) { return group.second; });
  for (const StartTerritory& share : findings.shares) {
    const Offset cell = cellOf(share);
    if (!movement.mayEnter(map.grid.at(cell))) {
      addFault(findings, {MapFault::MapFaultKind::kStart, cell, "This start stands where nobody can go", share.marker});
    } else if (search.tagAt(cell) != largest->first) {
      addFault(findings, {MapFault::MapFaultKind::kStart, cell, "This start cannot reach the others", share.marker});
    }
  }
}

void divideLand(const Map& map, const MovementCosts& movement, MapCheckReport& findings, const Progress& progress) {
  CheapestPathSearch search(map.grid, movement, CheapestPathSearch::CellTagKind::kSeed);
  Regions regions;
  for (int i = 0; i < std::ssize(findings.shares); ++i) {
    const Marker& start = (*map.markers)[findings.shares[i].marker];
    search.seed(start.cell, i);
    if (i < kMaxRegions)
      regions.push_back(
          {.name = start.name, .colour = start.details.colour.value_or(distinctColour(i)), .secret = isSecret(start)});
  }
  search.run({}, partOf(progress, 0, 0.7));

  Fields numbers = *map.fields;
  std::erase_if(numbers, [](const Field& field) { return !field.numeric(); });
  for (const Field& field : numbers) findings.numberFields.push_back(field.name);
  for (StartTerritory& share : findings.shares) share.sums.resize(numbers.size());
  ChunkTreeBuilder<FieldCells> owners(map.grid.shape());
  const auto count = [&](Offset cell) {
    const int owner = search.tagAt(cell);
    if (owner == CheapestPathSearch::kTied) return;
    StartTerritory& share = findings.shares[owner];
    ++share.cells;
    for (std::size_t i = 0; i < numbers.size(); ++i) share.sums[i] += numbers[i].at(cell);
    if (owner < kMaxRegions) owners.at(cell) = static_cast<FieldValue>(owner + 1);
  };
  forEachIn(search.reached(), partOf(progress, 0.7, 1), count);
  findings.territories = {.name = "territory", .cells = std::move(owners).finish(), .regions = std::move(regions)};
}

}  // namespace

MapCheckReport checkMap(const Map& map, const Progress& progress) {
  MapCheckReport findings;
  const auto addAll = [&](MapFault::MapFaultKind kind, const std::vector<std::string>& lines) {
    for (const std::string& line : lines) addFault(findings, {kind, std::nullopt, line});
  };
  addAll(MapFault::MapFaultKind::kTheme, themeOf(map).problems);
  addAll(MapFault::MapFaultKind::kTheme, missingFromTheme(map));
  addAll(MapFault::MapFaultKind::kTerrain, unreadableTerrainRules(map));
  for (int index = 0; index < std::ssize(*map.markers); ++index) {
    const Marker& marker = (*map.markers)[index];
    if (!map.grid.topology().exists(marker.cell)) {
      addFault(findings,
               {MapFault::MapFaultKind::kMarker, marker.cell, "This place stands on a hex that is cut out", index});
    } else if (isStart(marker)) {
      findings.shares.push_back({index});
    }
  }
  const MovementCosts movement(map);
  checkReach(map, movement, findings, partOf(progress, 0, 0.35));
  divideLand(map, movement, findings, partOf(progress, 0.35, 0.85));
  checkPaths(map.grid, findings, partOf(progress, 0.85, 1));
  return findings;
}

double evenness(const std::vector<StartTerritory>& shares,
                const std::function<std::int64_t(const StartTerritory&)>& amount) {
  if (shares.empty()) return 1;
  const auto [least, most] = std::ranges::minmax(shares | std::views::transform(amount));
  if (least == most) return 1;
  if (least <= 0 && most >= 0) return 0;
  return least > 0 ? static_cast<double>(least) / static_cast<double>(most)
                   : static_cast<double>(most) / static_cast<double>(least);
}

}  // namespace hexmap
