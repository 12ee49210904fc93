#pragma once

#include "exchange/format.h"

namespace hexmap {

/// Returns the format .glb: binary glTF 2.0 with a node for each part of each chunk, a shared mesh for each kind of
/// prop, and a node for each marker. The map is meshed twice, to measure and to write, so its geometry is never in
/// memory whole.
Format gltfFormat();

}  // namespace hexmap
