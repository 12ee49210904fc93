#pragma once

#include "mesh/landscape/patch.h"

namespace hexmap {

/// How far under its level the surface of standing water lies. At 0.5 it would flicker against a tread.
inline constexpr float kWaterDrop = 0.45F;

/// A water vertex holds these in place of a colour, for `shaders/lake.frag`.
struct WaterData {
  static constexpr float kStepsPerLevel = 24;

  float depth = 0;  ///< In levels, up to 10.
  float along =
      0;  ///< Of a river: from 0 at one cell's centre to 1 at the next downstream. Of a lake: 1 if it is frozen.
  float across = 0;   ///< From -1 to 1 between its banks.
  bool side = false;  ///< It is on a face at the map's rim.
};

VertexColour packed(const WaterData& data);

/// The colour of water of that depth, with its opacity in the fourth byte. The shader has the same curve.
VertexColour waterColour(const ThemeColours& colours, float depth);
/// How a wet cell looks, with as much of its `bed` as shows through.
Colour waterOver(const Dress& dress, const HexCell& cell, Colour bed);

inline Colour bankColour(const ThemeColours& colours) { return multiplied(colours.shore, rgb(0xebe8e4)); }

/// Replaces the data in a water mesh with colours and opacities, for other programs.
/// The lakes have its first `lakeIndices`.
void colourWater(const ThemeColours& colours, Mesh& mesh, int lakeIndices);

/// Appends a cell's share of lakes and seas: a surface that runs into the land, falls between unequal levels, and ends
/// in a face beside lower dry ground and at the rim.
void addLake(const Patch& patch, const Site& site, Mesh& mesh);

/// Appends the water in river channels.
void addRiver(const Patch& patch, const Site& site, Mesh& mesh);

/// Appends a strip of shingle along each bank, like the outer half of a road.
void addBanks(const Patch& patch, const Site& site, Mesh& mesh);

}  // namespace hexmap
