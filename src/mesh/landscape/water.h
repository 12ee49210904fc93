#pragma once

#include "mesh/landscape/patch.h"

namespace hexmap {

/// The surface of standing water lies this far under its level. At 0.5 it would flicker against a terrace.
inline constexpr float kWaterDrop = 0.45F;
/// Rivers take the colour of water that is this many levels deep.
inline constexpr float kRiverColourDepth = 1.3F;

/// A water vertex holds this data in place of a colour, for `shaders/lake.frag`.
struct WaterData {
  static constexpr float kStepsPerLevel = 24;
  static constexpr float kDeepest = 10;

  float depth = 0;  ///< The water's depth in levels, up to `kDeepest`.
  /// In a river, this goes from 0 at one cell's centre to 1 at the next downstream. In a lake, 1 means frozen.
  float along = 0;
  float across = 0;   ///< In a river, this goes from -1 at one bank to 1 at the other.
  bool side = false;  ///< The vertex is on a vertical face of water at the map's rim.
};

VertexColour packed(const WaterData& data);

/// Returns the colour of water of that depth, with its opacity in the fourth byte. The shader has the same curve.
VertexColour waterColour(const ThemeColours& colours, float depth);
/// Returns the colour of a wet cell, with as much of its `bed` as shows through the water.
Colour waterOver(const TerrainMaterials& materials, const HexCell& cell, Colour bed);

inline Colour bankColour(const ThemeColours& colours) { return multiplied(colours.shore, rgb(0xebe8e4)); }

/// Replaces the `WaterData` in a water mesh with colours and opacities, for other programs. The first `lakeIndices`
/// indices of the mesh must be those of its lakes.
void colourWater(const ThemeColours& colours, Mesh& mesh, int lakeIndices);

/// Appends a cell's share of lakes and seas: a surface that runs into the land, falls between unequal levels, and ends
/// in a face beside lower dry ground and at the rim.
void addLake(const SceneryPatch& patch, const PatchCell& site, Mesh& mesh);

/// Appends the water in river channels.
void addRiver(const SceneryPatch& patch, const PatchCell& site, Mesh& mesh);

/// Appends a strip of shingle along each bank, like the outer half of a road.
void addBanks(const SceneryPatch& patch, const PatchCell& site, Mesh& mesh);

}  // namespace hexmap
