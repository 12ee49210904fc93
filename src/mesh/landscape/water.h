#pragma once

#include "mesh/landscape/patch.h"

namespace hexmap {

/// How far under its level the surface of standing water lies. At 0.5 it would flicker against a tread.
inline constexpr float kWaterDrop = 0.45F;

/// A water vertex holds these in place of a colour, for `shaders/water.frag`.
struct WaterData {
  static constexpr float kStepsPerLevel = 24;

  float depth = 0;  ///< In levels, up to 10.
  /// Standing water: 0 over a wet top, reaching 1 at the shore line, up to 4. A river: how much its ripples show.
  float shore = 0;
  /// Standing water: 1 on a face at the map's rim. A river: from 0 at one cell's centre to 1 at the next downstream.
  float along = 0;
  std::optional<float> across;  ///< A river alone has this: from -1 to 1 between its banks.
};

VertexColour packed(const WaterData& data);

inline constexpr Colour kShallowWater = rgb(0x58c2cc);
inline constexpr Colour kDeepWater = rgb(0x1c5c9c);

/// The colour of water of that depth, with its opacity in the fourth byte. The shader has the same curve.
VertexColour waterColour(float depth);

/// Replaces the data in a water mesh with colours and opacities, for other programs.
void colourWater(Mesh& mesh);

/// Appends lakes and seas: a surface that runs into the land, falls between unequal levels, and ends in a face beside
/// lower dry ground and at the rim.
void addLakes(const Patch& patch, Mesh& mesh);

/// Appends the water in river channels.
void addRivers(const Patch& patch, Mesh& mesh);

}  // namespace hexmap
