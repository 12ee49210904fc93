#pragma once

#include <tiny_gltf.h>

#include "art/theme_folder.h"

namespace hexmap {

/// A `.gltf` or a `.glb`, parsed, with its buffers decompressed. Its pictures are not decoded, and those in buffer
/// views not read.
struct GltfFile {
  tinygltf::Model model;
  std::vector<std::string> names;   ///< Its own, and those of the files that it has read.
  std::vector<std::string> unread;  ///< Why others were not.
};

/// Reads nothing but through `folder`. Throws `GltfError`.
GltfFile parseGltf(ThemeFolder& folder, const std::string& name, std::string bytes);

}  // namespace hexmap
