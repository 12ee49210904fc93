#pragma once

#include "base/progress.h"
#include "edit/symmetry.h"
#include "map/map.h"

namespace hexmap {

/// A brush that paints a whole landscape in one stroke: a terrain, its water, and the plants and buildings on it.
struct TerrainBrush {
  enum class BrushWaterChange : std::uint8_t {
    kAvoids,    ///< The brush leaves cells with water alone.
    kReclaims,  ///< The brush raises cells with water to dry land, with a beach.
    kPools,     ///< The brush scatters pools over dry cells.
    kSunken,    ///< The brush digs each cell out and fills it with water to its former surface.
    kSea,       ///< The brush gives every cell water at sea level.
  };

  std::string name;
  /// The terrain that the brush paints. A built-in brush uses any palette terrain of the same kind of ground, and a
  /// user's brush uses exactly this one.
  PaletteEntry ground;
  HexCell cell;  ///< The brush copies the water depth, plants, farms and buildings of this cell.
  BrushWaterChange waters = BrushWaterChange::kAvoids;
  bool own = false;

  bool operator==(const TerrainBrush&) const = default;
};

inline bool keepsOffWater(const TerrainBrush& brush) {
  return brush.waters == TerrainBrush::BrushWaterChange::kAvoids ||
         brush.waters == TerrainBrush::BrushWaterChange::kPools;
}

/// Returns the built-in landscape brushes. The first one makes dry land.
std::vector<TerrainBrush> builtinBrushes();

/// Makes a brush from a map of one cell, which is how the user's own brushes are stored.
TerrainBrush brushFromMap(std::string name, const Map& map);

/// Paints `cells` with a landscape brush. `before` is the grid as it was when the stroke began.
Map paintTerrain(Map map, const HexGrid& before, const CellSet& cells, const TerrainBrush& brush,
                 const Symmetry& symmetry, const Progress& progress = {});

}  // namespace hexmap
