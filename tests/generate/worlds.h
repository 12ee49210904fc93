#pragma once

#include <algorithm>

#include "analysis/check.h"
#include "edit/terrain_lookup.h"
#include "generate/world.h"
#include "map/cell_set.h"
#include "support/maps.h"

namespace hexmap::test {

/// As the command line would make it, with these options.
inline WorldRecipe recipeWith(GridShape shape, const std::map<std::string_view, std::string>& values) {
  Options options(worldOptions());
  for (const auto& [id, value] : values) options.parse(id, value).value();
  return recipeOf(shape, options);
}

inline Map worldOf(const WorldRecipe& recipe) { return generateWorld(recipe).value().map; }

inline int countCells(const Map& map, const std::function<bool(const HexCell&)>& test,
                      std::optional<CellRect> rect = {}) {
  return cellsWhere(rect.value_or(map.grid.bounds()), [&](Offset cell) { return test(map.grid.at(cell)); }).size();
}

inline bool isDry(const HexCell& cell) { return cell.water == 0 && cell.absent == 0; }

/// For a cell of that kind of ground.
inline std::function<bool(const HexCell&)> ofKind(const Map& map, std::string_view kind) {
  return [&map, kind](const HexCell& cell) {
    return nameOf(meaningOf(themeOf(map), (*map.palette)[cell.terrain]).likelyKind) == kind;
  };
}

/// The smallest share over the largest: of the territories, and of the resources.
inline std::pair<double, double> fairnessOf(const MapCheckReport& findings) {
  return {evenness(findings.shares, [](const StartTerritory& share) { return share.cells; }),
          evenness(findings.shares, [](const StartTerritory& share) { return share.sums.at(0); })};
}

/// Empty if there is none.
inline std::string firstFault(const MapCheckReport& findings) {
  return findings.faults.empty() ? "" : findings.faults[0].message;
}

}  // namespace hexmap::test
