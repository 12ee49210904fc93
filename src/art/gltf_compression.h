#pragma once

#include <tiny_gltf.h>

namespace hexmap {

inline constexpr const char* kMeshoptExtension = "EXT_meshopt_compression";
inline constexpr const char* kDracoExtension = "KHR_draco_mesh_compression";

/// Decodes the buffer views and the primitives that those two extensions compress into buffers of their own, so that
/// `file` can be read like any other. Throws `GltfError`.
void decompressGltf(tinygltf::Model& file);

}  // namespace hexmap
