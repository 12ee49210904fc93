#include "edit/sculpt.h"

#include <cmath>

#include "base/hash.h"
#include "hex/shapes.h"
#include "map/grid_edit.h"
#include "map/landscape.h"

namespace hexmap {
namespace {

std::vector<Axial> rampFootprint(Layout layout, const Ramp& ramp) {
  return thickLine(toAxial(layout, ramp.from), toAxial(layout, ramp.to), ramp.radius);
}

}  // namespace

HexGrid shiftLevels(const HexGrid& grid, const CellSet& cells, int levels, const Progress& progress) {
  return changeCells(
      grid, cells, [levels](Offset, HexCell& cell) { moveGround(cell, cell.level() + levels); }, progress);
}

HexGrid shiftMap(const HexGrid& grid, int levels, const Progress& progress) {
  return changeCells(
      grid, CellSet(grid.bounds()), [levels](Offset, HexCell& cell) { cell.setLevel(cell.level() + levels); },
      progress);
}

HexGrid smoothCells(const HexGrid& grid, const CellSet& cells, const HexGrid& reference) {
  return changeCells(grid, cells, [&](Offset at, HexCell& cell) {
    const int own = reference.at(at).level();
    int difference = 0;
    grid.topology().forEachNeighbour(at, [&](int, Offset next) { difference += reference.at(next).level() - own; });
    moveGround(cell, own + static_cast<int>(std::lround(difference / (kDirections + 1.0))));
  });
}

HexGrid roughenCells(const HexGrid& grid, const CellSet& cells, std::uint32_t seed, const Symmetry& symmetry) {
  return changeCells(grid, cells, [&](Offset at, HexCell& cell) {
    constexpr std::array kChanges{-1, 0, 0, 1};
    const Axial key = symmetry.representative(grid.shape(), at);
    moveGround(cell, cell.level() + kChanges[hashOf(key.q, key.r, seed) % kChanges.size()]);
  });
}

CellSet rampCells(const GridShape& shape, const Ramp& ramp, const Symmetry& symmetry) {
  return symmetry.spread(shape, rampFootprint(shape.layout, ramp));
}

Result<HexGrid> buildRamp(const HexGrid& grid, const CellSet& cells, const Ramp& ramp, const Symmetry& symmetry) {
  const Axial from = toAxial(grid.layout(), ramp.from);
  const Axial to = toAxial(grid.layout(), ramp.to);
  const int length = distance(from, to);
  const int start = grid.at(grid.shape().wrapped(ramp.from)).level();
  const int rise = grid.at(grid.shape().wrapped(ramp.to)).level() - start;
  if (std::abs(rise) > length) {
    return failure("Too steep for a ramp: {0} levels need ends at least {0} hexes apart, not {1}", std::abs(rise),
                   length);
  }
  std::vector<Axial> footprint = rampFootprint(grid.layout(), ramp);
  std::ranges::sort(footprint);
  return changeCells(grid, cells, [&](Offset at, HexCell& cell) {
    std::optional<int> highest;
    for (const HexTransform transform : symmetry.transforms()) {
      const Offset image = toOffset(grid.layout(), symmetry.image(toAxial(grid.layout(), at), transform));
      const Axial source =
          toAxial(grid.layout(), grid.shape().placeNear(image, around(rectOf(ramp.from), rectOf(ramp.to)).middle()));
      if (!std::ranges::binary_search(footprint, source)) continue;
      // The fraction of the way along the ramp differs by at most 1 / length between adjacent hexes, so the ramp has no
      // cliffs across its width either.
      const double along = (distance(source, from) - distance(source, to) + length) / (2.0 * std::max(length, 1));
      const int level = start + static_cast<int>(std::lround(rise * along));
      highest = std::max(level, highest.value_or(level));
    }
    if (highest) moveGround(cell, *highest);
  });
}

}  // namespace hexmap
