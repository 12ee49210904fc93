#pragma once

#include "mesh/landscape/patch.h"

namespace hexmap {

/// Appends the roads that lie on the ground. The fourth byte of a vertex goes from 0 to 255 across its road.
void addRoads(const SceneryPatch& patch, const PatchCell& site, Mesh& mesh);

}  // namespace hexmap
