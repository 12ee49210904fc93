#include "edit/path_edit.h"

#include <cmath>

#include "edit/water_edit.h"
#include "map/grid_edit.h"
#include "map/landscape.h"

namespace hexmap {
namespace {

/// Collects changes to scattered cells, so that each chunk of the grid is copied only once.
class PendingCellChanges {
 public:
  explicit PendingCellChanges(const HexGrid& grid) : grid_(grid) {}

  /// Returns the cell to modify, or null if `place` is off the map.
  HexCell* at(Offset place) {
    const std::optional<Offset> cell = grid_.topology().find(place);
    return cell ? &cells_.try_emplace(*cell, grid_.at(*cell)).first->second : nullptr;
  }

  [[nodiscard]] HexGrid applied() const {
    CellSet changed;
    for (const auto& [at, cell] : cells_) changed.insert(at);
    return changeCells(grid_, changed, [&](Offset at, HexCell& cell) { cell = cells_.at(at); });
  }

 private:
  const HexGrid& grid_;
  std::map<Offset, HexCell> cells_;
};

/// The elevation of the bridge deck on each hex of a path that needs one.
using BridgeDeckLevels = std::vector<std::pair<Offset, int>>;

/// Adds to `decks` a bridge that starts at `path[start]`, if the road needs one there and the bridge reaches land.
/// Returns the index in `path` of the bridge's last hex, or `start` if there is no bridge.
std::size_t addSpan(const HexGrid& grid, std::span<const Offset> path, std::size_t start, BridgeDeckLevels& decks) {
  // A road bridges a gorge of at most this many dry hexes. Anything wider is a valley, which the road descends into.
  constexpr int kWidestGorge = 8;
  const auto cellAt = [&](std::size_t i) -> const HexCell& { return grid.at(grid.shape().wrapped(path[i])); };
  const int level = standingLevel(cellAt(start));
  const auto isGap = [&](const HexCell& cell) { return isOpenWater(cell) || standingLevel(cell) < level - 1; };
  if (isOpenWater(cellAt(start))) return start;
  std::size_t end = start + 1;
  std::size_t shore = 0;
  for (int dry = 0; end < path.size() && dry <= kWidestGorge && isGap(cellAt(end)); ++end) {
    if (!isOpenWater(cellAt(end)) && dry++ == 0) shore = end;
  }
  // If the ground beyond a lake never climbs back to the bridge's starting height, the bridge ends on the lake's low
  // far shore.
  if (end == path.size() || isGap(cellAt(end))) end = shore;
  if (end <= start + 1) return start;
  const auto steps = static_cast<int>(end - start);
  const int rise = standingLevel(cellAt(end)) - level;
  if (std::abs(rise) > steps) return start;
  for (int step = 1; step < steps; ++step) {
    const int ramp = level + static_cast<int>(std::floor((1.0 * rise * step / steps) + 0.5));
    decks.emplace_back(path[start + step], std::max(ramp, surfaceLevel(cellAt(start + step))));
  }
  return end - 1;
}

/// Adds the bridge decks that a road or bridge needs along `path`, which must lie wholly on the map.
void addDecks(const HexGrid& grid, RiverOrRoad kind, std::span<const Offset> path, BridgeDeckLevels& decks) {
  for (std::size_t i = 0; i + 1 < path.size() && kind == RiverOrRoad::kRoad; ++i) i = addSpan(grid, path, i, decks);
  for (std::size_t i = 0; i < path.size() && path.size() > 1 && kind == RiverOrRoad::kBridge; ++i) {
    const HexCell& first = grid.at(grid.shape().wrapped(path.front()));
    decks.emplace_back(path[i], std::max(standingLevel(first), surfaceLevel(grid.at(grid.shape().wrapped(path[i])))));
  }
}

/// Builds the bridge decks of a path and of its symmetric copies. Where copies overlap, the highest deck wins.
void layDecks(const HexGrid& grid, RiverOrRoad kind, std::span<const Axial> cells, const Symmetry& symmetry,
              const CellSet& mask, PendingCellChanges& changes) {
  BridgeDeckLevels decks;
  for (const HexTransform transform : symmetry.transforms()) {
    std::vector<Offset> stretch;
    for (const Axial each : cells) {
      const Offset place = toOffset(grid.layout(), symmetry.image(each, transform));
      if (const std::optional<Offset> cell = grid.topology().find(place);
          cell && (mask.empty() || mask.contains(*cell))) {
        stretch.push_back(place);
      } else {
        addDecks(grid, kind, std::exchange(stretch, {}), decks);
      }
    }
    addDecks(grid, kind, stretch, decks);
  }
  for (const auto& [place, level] : decks) changes.at(place)->bridge = 0;
  for (const auto& [place, level] : decks) {
    HexCell& cell = *changes.at(place);
    setDeck(cell, std::max(level, cell.level() + cell.bridge));
  }
}

std::string_view drawStep(RiverOrRoad kind, HexCell* from, HexCell* to, int direction) {
  if (from != nullptr && to != nullptr) {
    if (const std::string_view refusal = (kind == RiverOrRoad::kRiver ? riverRefusal : roadRefusal)(*from, *to);
        !refusal.empty())
      return refusal;
  }
  if (kind != RiverOrRoad::kRiver) {
    if (from != nullptr) from->roads |= edgeBit(direction);
    if (to != nullptr) to->roads |= edgeBit(opposite(direction));
  } else if (from != nullptr && (from->water == 0 || (to != nullptr && to->water == 0))) {
    // A river is not drawn between two hexes that are both under water.
    from->river = (direction + 1) & 7;
    if (to != nullptr && flowsToward(*to, opposite(direction))) to->river = 0;
  }
  return {};
}

}  // namespace

RiverOrRoadEditResult drawPath(const HexGrid& grid, RiverOrRoad kind, std::span<const Axial> cells,
                               const Symmetry& symmetry, const CellSet& mask) {
  PendingCellChanges changes(grid);
  layDecks(grid, kind, cells, symmetry, mask, changes);
  std::string_view refusal;
  for (std::size_t i = 1; i < cells.size(); ++i) {
    for (const HexTransform transform : symmetry.transforms()) {
      const Offset from = toOffset(grid.layout(), symmetry.image(cells[i - 1], transform));
      const Offset to = toOffset(grid.layout(), symmetry.image(cells[i], transform));
      const GridShape& shape = grid.shape();
      const bool inside =
          mask.contains(shape.wrapped(from)) && (mask.contains(shape.wrapped(to)) || !grid.topology().find(to));
      if (!mask.empty() && !inside) continue;
      const std::string_view why =
          drawStep(kind, changes.at(from), changes.at(to), grid.topology().directionTo(from, to));
      if (!why.empty()) refusal = why;
    }
  }
  return {changes.applied(), refusal};
}

HexGrid erasePaths(const HexGrid& grid, const CellSet& cells, RiverOrRoad kind) {
  PendingCellChanges changes(grid);
  const auto cut = [&](Offset at, int direction) {
    if (kind != RiverOrRoad::kRiver && hasEdge(grid.at(at).roads, direction))
      changes.at(at)->roads &= static_cast<std::uint8_t>(~edgeBit(direction));
    if (kind == RiverOrRoad::kRiver && flowsToward(grid.at(at), direction)) changes.at(at)->river = 0;
  };
  forEachIn(existing(grid, cells), [&](Offset at) {
    if (kind == RiverOrRoad::kBridge && grid.at(at).bridge == 0) return;
    if (kind != RiverOrRoad::kRiver) changes.at(at)->bridge = 0;
    for (int direction = 0; direction < kDirections; ++direction) cut(at, direction);
    grid.topology().forEachNeighbour(at, [&](int direction, Offset next) { cut(next, opposite(direction)); });
  });
  return changes.applied();
}

bool startsAtMouth(const HexGrid& grid, Offset from, Offset to) {
  const HexCell& start = grid.at(grid.shape().nearestTo(from));
  if (start.water == 0) return false;
  return surfaceLevel(grid.at(grid.shape().nearestTo(to))) > surfaceLevel(start) + 1 ||
         surfaceLevel(start) == seaLevelOf(grid);
}

}  // namespace hexmap
