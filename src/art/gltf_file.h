#pragma once

#include <tiny_gltf.h>

#include "art/theme_folder.h"

namespace hexmap {

/// A parsed `.gltf` or `.glb` file, with its buffers decompressed and its pictures still encoded.
struct GltfFile {
  tinygltf::Model model;
  std::vector<std::string> names;   ///< The name of the glTF file, then those of its external buffers and images.
  std::vector<std::string> unread;  ///< An error message for each external buffer or image that could not be read.
};

/// Parses a glTF file. The files that it names are read only through `folder`. Throws `GltfError`.
GltfFile parseGltf(ThemeFolder& folder, const std::string& name, std::string bytes);

}  // namespace hexmap
