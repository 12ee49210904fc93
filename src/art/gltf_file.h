#pragma once

#include <tiny_gltf.h>

#include "art/theme_folder.h"

namespace hexmap {

/// A parsed `.gltf` or `.glb` file, with its buffers decompressed and its pictures still encoded.
struct GltfFile {
  tinygltf::Model model;
  std::vector<std::string> names;   ///< The file's own name, and then the names of its buffers and pictures.
  std::vector<std::string> unread;  ///< A message for each buffer or picture that could not be read.
};

/// Parses a glTF file. The files that it names are read only through `folder`. Throws `GltfError`.
GltfFile parseGltf(ThemeFolder& folder, const std::string& name, std::string bytes);

}  // namespace hexmap
