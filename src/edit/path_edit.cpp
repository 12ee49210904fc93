#include "edit/path_edit.h"

#include "edit/water_edit.h"
#include "map/grid_edit.h"
#include "map/landscape.h"

namespace hexmap {
namespace {

/// Changes to scattered cells, gathered so that each chunk is copied once.
class Changes {
 public:
  explicit Changes(const HexGrid& grid) : grid_(grid) {}

  /// Null off the map.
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

std::string_view drawStep(PathKind kind, HexCell* from, HexCell* to, int direction) {
  if (from != nullptr && to != nullptr) {
    if (const std::string_view refusal = (kind == PathKind::kRiver ? riverRefusal : roadRefusal)(*from, *to);
        !refusal.empty())
      return refusal;
  }
  if (kind == PathKind::kRoad) {
    if (from != nullptr) from->roads |= edgeBit(direction);
    if (to != nullptr) to->roads |= edgeBit(opposite(direction));
  } else if (from != nullptr && (from->water == 0 || (to != nullptr && to->water == 0))) {
    // Across a lake there is nothing to draw.
    from->river = static_cast<std::uint8_t>(direction + 1);
    if (to != nullptr && flowsToward(*to, opposite(direction))) to->river = 0;
  }
  return {};
}

}  // namespace

DrawnPath drawPath(const HexGrid& grid, PathKind kind, std::span<const Axial> cells, const Symmetry& symmetry,
                   const CellSet& mask) {
  Changes changes(grid);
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

HexGrid erasePaths(const HexGrid& grid, const CellSet& cells, PathKind kind) {
  Changes changes(grid);
  const auto cut = [&](Offset at, int direction) {
    if (kind == PathKind::kRoad && hasEdge(grid.at(at).roads, direction))
      changes.at(at)->roads &= static_cast<std::uint8_t>(~edgeBit(direction));
    if (kind == PathKind::kRiver && flowsToward(grid.at(at), direction)) changes.at(at)->river = 0;
  };
  forEachIn(existing(grid, cells), [&](Offset at) {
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
