#pragma once

#include <tiny_gltf.h>

namespace hexmap {

inline constexpr const char* kMeshoptExtension = "EXT_meshopt_compression";
inline constexpr const char* kDracoExtension = "KHR_draco_mesh_compression";

/// Decompresses a glTF model's meshopt and Draco data into new buffers, so that it can be read like an uncompressed
/// model. Throws `GltfError`.
void decompressGltf(tinygltf::Model& file);

}  // namespace hexmap
