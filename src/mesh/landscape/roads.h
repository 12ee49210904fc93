#pragma once

#include "mesh/landscape/patch.h"

namespace hexmap {

inline constexpr Colour kRoadColour = rgb(0x94714a);

/// Appends roads, which lie on the ground. In a cell with a river they go around the hub, on its banks.
void addRoads(const Patch& patch, Mesh& mesh);

/// The roads on one bank of a cell's river: the angles, as for `Site::polar`, of the first and the last to arrive.
struct RoadBank {
  float first;
  float last;
};

/// The banks that have roads, in a cell with a river. Bridges join them.
std::vector<RoadBank> roadBanks(const Patch& patch, const Site& site);

}  // namespace hexmap
