#pragma once

#include "base/progress.h"
#include "edit/symmetry.h"
#include "map/map.h"

namespace hexmap {

/// A kind of land that one stroke puts down: its terrain, its water and all that stands on it.
struct TerrainBrush {
  enum class Waters : std::uint8_t {
    kAvoids,    ///< It leaves wet cells alone.
    kReclaims,  ///< It raises them to dry land, with a beach.
    kPools,     ///< Some dry cells get water.
    kSunken,    ///< Each cell gets water at its own surface.
    kSea,       ///< All get water at the level of the sea.
  };

  std::string name;
  PaletteEntry ground;  ///< Unless it is the user's `own`, any terrain of that kind will do.
  HexCell cell;         ///< Its water, plants, farms and buildings.
  Waters waters = Waters::kAvoids;
  bool own = false;

  bool operator==(const TerrainBrush&) const = default;
};

inline bool keepsOffWater(const TerrainBrush& brush) {
  return brush.waters == TerrainBrush::Waters::kAvoids || brush.waters == TerrainBrush::Waters::kPools;
}

/// The first makes land.
std::vector<TerrainBrush> builtinBrushes();

/// A brush of the user's own is stored as a map of one cell.
TerrainBrush brushFromMap(std::string name, const Map& map);

/// `before` is the grid as it was when the stroke began.
Map paintTerrain(Map map, const HexGrid& before, const CellSet& cells, const TerrainBrush& brush,
                 const Symmetry& symmetry, const Progress& progress = {});

}  // namespace hexmap
