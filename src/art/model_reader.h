#pragma once

#include "art/theme_folder.h"
#include "theme/model.h"

namespace hexmap {

inline constexpr std::array<std::string_view, 2> kModelExtensions{".glb", ".gltf"};

/// The default scene of a glTF file, at rest, with simpler levels. What is wrong but leaves a model, such as a missing
/// texture, goes to `note`. Both kinds of message start with the file's name.
Result<Geometry> readModel(ThemeFolder& folder, std::string_view name,
                           const std::function<void(const std::string&)>& note);

}  // namespace hexmap
