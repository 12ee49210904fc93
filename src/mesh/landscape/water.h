#pragma once

#include "mesh/landscape/patch.h"

namespace hexmap {

/// A lake's surface is drawn this many elevation levels under its nominal level. At 0.5 it would z-fight with a
/// terrace.
inline constexpr float kWaterDrop = 0.45F;
/// Rivers take the colour of water that is this many elevation levels deep.
inline constexpr float kRiverColourDepth = 1.3F;

/// A water vertex holds this data in place of a colour, for `shaders/lake.frag`.
struct WaterVertexData {
  static constexpr float kStepsPerLevel = 24;
  static constexpr float kDeepest = 10;

  float depth = 0;  ///< The water's depth in elevation levels, up to `kDeepest`.
  /// In a river, this goes from 0 at one cell's centre to 1 at the next downstream. In a lake, 1 means frozen.
  float along = 0;
  float across = 0;   ///< In a river, this goes from -1 at one bank to 1 at the other.
  bool side = false;  ///< Whether the vertex is on the vertical side of the water at the map's edge.
};

VertexColour packed(const WaterVertexData& data);

/// Returns the colour of water `depth` elevation levels deep, with its opacity in the alpha byte. The water shader uses
/// the same formula.
VertexColour waterColour(const ThemeColours& colours, float depth);
/// Returns the colour of a flooded cell from above: the water blended over the ground colour `bed`, or ice if it is
/// frozen.
Colour waterOver(const TerrainMaterials& materials, const HexCell& cell, Colour bed);

inline Colour bankColour(const ThemeColours& colours) { return multiplied(colours.shore, rgb(0xebe8e4)); }

/// Replaces the `WaterVertexData` in a water mesh with colours and opacities, for export. The first `lakeIndices`
/// indices of the mesh must be those of its lakes.
void colourWater(const ThemeColours& colours, Mesh& mesh, int lakeIndices);

/// Appends one cell's part of the mesh of lakes and seas. The surface runs into the shore, slopes between unequal water
/// levels, comes down to lower dry ground, and gets a vertical side at the map's edge.
void addLake(const SceneryMesherArea& patch, const SceneryMesherCell& site, Mesh& mesh);

/// Appends the water surface of one cell's river.
void addRiver(const SceneryMesherArea& patch, const SceneryMesherCell& site, Mesh& mesh);

/// Appends a strip of gravel along each river bank of a cell. It is drawn like the verge of a road.
void addBanks(const SceneryMesherArea& patch, const SceneryMesherCell& site, Mesh& mesh);

}  // namespace hexmap
