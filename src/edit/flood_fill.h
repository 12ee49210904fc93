#pragma once

#include <cstdint>

#include "base/progress.h"
#include "map/cell.h"
#include "map/cell_set.h"
#include "map/game/field.h"
#include "map/grid.h"

namespace hexmap {

/// Says what two cells must have in common for a fill or a selection to treat them as alike.
enum class CellMatchRule : std::uint8_t { kColour, kElevation, kBoth, kField };

constexpr bool alike(const HexCell& a, const HexCell& b, CellMatchRule likeness) {
  return (likeness == CellMatchRule::kElevation || a.terrain == b.terrain) &&
         (likeness == CellMatchRule::kColour || a.elevation == b.elevation);
}

/// Returns the cells of `within` that pass `test` and can be reached from `seeds` through such cells. `within` must lie
/// on the map.
CellSet connectedCells(Topology topology, const std::vector<Offset>& seeds, CellRect within,
                       const std::function<bool(Offset)>& test, const Progress& progress = {});

/// Returns the cells of `within` that match the cell `seed`, either all of them or only those `connected` to it. When
/// matching by a data layer, all cells match if no `field` is given.
CellSet similarCells(const HexGrid& grid, const std::optional<FieldCells>& field, Offset seed, CellMatchRule likeness,
                     bool connected, CellRect within, const Progress& progress = {});

}  // namespace hexmap
