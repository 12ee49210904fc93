#pragma once

#include <optional>
#include <vector>

#include "plan/cell_plan.h"
#include "theme/terrain_materials.h"

namespace hexmap {

/// A cell that has room gets this many trees, fields and houses for each density of those layers.
inline constexpr std::array<int, 4> kPlantCounts{0, 2, 4, 7};
inline constexpr std::array<int, 4> kFarmCounts{0, 2, 3, 4};
inline constexpr std::array<int, 4> kBuildingCounts{0, 2, 3, 5};

/// Returns `cell` without the layers that it stores but does not show. Nothing stands in water, in a structure or
/// under a deck, and a landmark has its cell to itself.
constexpr HexCell shownLayers(HexCell cell) {
  if (cell.water + cell.structure + cell.bridge + cell.landmark != 0) cell.plants = cell.farms = cell.buildings = 0;
  if (cell.water + cell.structure + cell.bridge != 0) cell.landmark = 0;
  return cell;
}

/// Tells whether a cell shows any tree, field, house or landmark.
constexpr bool hasSpots(const HexCell& cell) {
  const HexCell shown = shownLayers(cell);
  return shown.plants + shown.farms + shown.buildings + shown.landmark != 0;
}

/// The place in a cell where one tree, field, house or landmark stands.
struct PropSpot {
  enum class Kind : std::uint8_t { kTree, kField, kHouse, kLandmark };
  static constexpr int kTints = 4;

  Kind kind;
  std::optional<ModelId> model;  ///< The spot was sized for this model. A theme may have none for the kind.
  glm::vec2 point;               ///< The spot's middle, in radii from the centre of the cell.
  glm::vec2 facing;
  float scale = 1;   ///< The model fits the spot at this multiple of its own size.
  glm::vec2 plot{};  ///< A rectangular field has this width and depth in radii. Any other spot has zeros here.
  int tint = 0;      ///< A random number below `kTints`, by which a painter can make neighbours differ.
};

/// Places a cell's trees, fields, houses and landmark clear of its river, its roads and each other. `plan` must have
/// been made on `top`. The same cell with the same seed always gets the same spots.
std::vector<PropSpot> planSpots(const GeometryStyle& style, const TerrainMaterials& materials,
                                const Neighbourhood& cells, const CellPlan& plan, const TopOutline& top);

/// No ground below this level has a mountain peak on it.
inline constexpr int kLowestPeak = 3;

/// How a cell stands among its neighbours, if it is high enough for a peak and the ground falls away from it.
struct Summit {
  int drops = 0;   ///< The sum of the levels by which the lower neighbours lie below the cell.
  int higher = 0;  ///< The number of neighbours that are higher than the cell.
};
std::optional<Summit> summitAt(const HexGrid& grid, Offset at);

}  // namespace hexmap
