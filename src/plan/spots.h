#pragma once

#include <optional>
#include <vector>

#include "plan/cell_plan.h"
#include "theme/terrain_materials.h"

namespace hexmap {

/// The numbers of trees, farm fields and houses in a cell that has room, indexed by density from 0 to 3.
inline constexpr std::array<int, 4> kPlantCounts{0, 2, 4, 7};
inline constexpr std::array<int, 4> kFarmCounts{0, 2, 3, 4};
inline constexpr std::array<int, 4> kBuildingCounts{0, 2, 3, 5};

/// Returns `cell` without the features that it stores but does not show. No trees, farms, houses or landmark stand in
/// water, in a whole-cell building or under a bridge, and a landmark has its cell to itself.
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
struct PropPlacement {
  enum class Kind : std::uint8_t { kTree, kField, kHouse, kLandmark };
  static constexpr int kTints = 4;

  Kind kind;
  /// The model that the prop's space was sized for. It is empty if the theme has no model of this kind.
  std::optional<ModelId> model;
  glm::vec2 point;  ///< The prop's centre, in hex radii from the centre of the cell.
  glm::vec2 facing;
  float scale = 1;   ///< The prop's model is scaled by this factor to fit.
  glm::vec2 plot{};  ///< A rectangular farm field's width and depth in hex radii. Other props have zeros.
  int tint = 0;      ///< A random number below `kTints`, for giving neighbouring props different tints.
};

/// Places a cell's trees, fields, houses and landmark clear of its river, its roads and each other. `plan` must have
/// been made with `top`. The same cell with the same seed always gets the same positions.
std::vector<PropPlacement> planSpots(const GeometryStyle& style, const TerrainMaterials& materials,
                                     const Neighbourhood& cells, const CellPlan& plan, const HexTopOutline& top);

/// No cell below this elevation level gets a mountain peak model.
inline constexpr int kLowestPeak = 3;

/// How a cell's elevation compares with its neighbours', for a cell that could hold a mountain peak.
struct PeakProminence {
  int drops = 0;   ///< The total number of elevation levels by which the cell's lower neighbours lie below it.
  int higher = 0;  ///< The number of neighbours that are higher than the cell.
};
std::optional<PeakProminence> summitAt(const HexGrid& grid, Offset at);

}  // namespace hexmap
