#pragma once

#include "art/theme_folder.h"
#include "theme/model.h"

namespace hexmap {

inline constexpr std::array<std::string_view, 2> kModelExtensions{".glb", ".gltf"};

/// Reads the default scene of a glTF file, in its rest pose, and adds simpler levels of detail. Non-fatal problems,
/// such as a missing texture, are passed to `note`. Every message starts with the file's name. If the model is skinned,
/// `unskinnedSize` receives the size of its bounding box before skinning.
Result<ModelGeometry> readModel(ThemeFolder& folder, std::string_view name,
                                const std::function<void(const std::string&)>& note,
                                std::optional<glm::vec3>* unskinnedSize = nullptr);

}  // namespace hexmap
