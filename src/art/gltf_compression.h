#pragma once

#include <tiny_gltf.h>

namespace hexmap {

inline constexpr const char* kMeshoptExtension = "EXT_meshopt_compression";
inline constexpr const char* kDracoExtension = "KHR_draco_mesh_compression";

/// Decodes meshopt and Draco data into new buffers, so that `file` can be read like an uncompressed one. Throws
/// `GltfError`.
void decompressGltf(tinygltf::Model& file);

}  // namespace hexmap
