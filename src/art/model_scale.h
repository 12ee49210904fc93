#pragma once

#include "theme/model.h"
#include "theme/theme.h"

namespace hexmap {

/// An automatically chosen model scale is written to the theme file with this many significant digits.
inline constexpr int kScaleDigits = 3;

/// Returns the scale that fits an imported model to the usual size of its role `slot`, such as a tree or a house.
/// Without a slot, the model is fitted to one hex.
double scaleThatSuits(const ModelGeometry& geometry, std::optional<ThemeModelRole> slot);

/// hexmap 0.2.0 ignored glTF skins, so it chose a rigged model's scale from its unskinned size, which can be a
/// hundredth of the real size. If `stored` is such a scale, this returns the scale at which the skinned model appears
/// as large as it did in 0.2.0.
std::optional<double> scaleForSkin(double stored, glm::vec3 unskinnedSize, glm::vec3 posedSize);

}  // namespace hexmap
