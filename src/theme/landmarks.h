#pragma once

#include "theme/theme.h"

namespace hexmap {

/// A cell's `landmark` is 0 for none, or else from 1 to this number.
inline constexpr int kLandmarkKinds = 3;

/// Returns the name of a landmark on ground of `material`, which is the name of its model, such as "pyramid" in the
/// desert. `kind` counts from 1.
std::string landmarkName(const Theme& theme, const Material& material, int kind);

/// Returns a menu label for each kind of landmark. Each label starts with a capital, and no two are the same.
std::vector<std::string> landmarkLabels(const Theme& theme);

}  // namespace hexmap
