#pragma once

#include "exchange/format.h"

namespace hexmap {

/// Returns the file format .glb: binary glTF 2.0 with nodes for the terrain, water and other parts of each block of
/// cells, a shared mesh for each kind of prop, and a node for each marker. The map is meshed twice, to measure and to
/// write, so its whole geometry is never in memory.
FileFormat gltfFormat();

}  // namespace hexmap
