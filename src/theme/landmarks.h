#pragma once

#include "theme/theme.h"

namespace hexmap {

/// A cell's `landmark` is 0 for none, or else 1 to this.
inline constexpr int kLandmarkKinds = 3;

/// What a landmark is called on ground of `material`: the name of its model, such as "pyramid" in the desert.
/// `kind` counts from 1.
std::string landmarkName(const Theme& theme, const Material& material, int kind);

/// The names of all kinds, to choose from. Each starts with a capital, and no two are the same.
std::vector<std::string> landmarkLabels(const Theme& theme);

}  // namespace hexmap
