#pragma once

#include "mesh/landscape/patch.h"

namespace hexmap {

/// Appends a cell's roads, except those on bridges. A vertex's alpha byte goes from 0 to 255 across the road.
void addRoads(const SceneryMesherArea& patch, const SceneryMesherCell& site, Mesh& mesh);

}  // namespace hexmap
