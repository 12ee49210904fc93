#pragma once

#include "theme/model.h"
#include "theme/theme.h"

namespace hexmap {

/// A scale that hexmap works out is stored with this many significant digits.
inline constexpr int kScaleDigits = 3;

/// Returns the scale at which a model fits the room that `slot` gives it, or without a slot one hex.
double scaleThatSuits(const ModelGeometry& geometry, std::optional<ModelSlot> slot);

/// hexmap 0.2.0 ignored skins, so it stored scales for a rigged model's unskinned size, which can be a hundredth of
/// the real one. If `stored` is such a scale, this returns the scale that makes the posed model as large as it was.
std::optional<double> scaleForSkin(double stored, glm::vec3 unskinnedSize, glm::vec3 posedSize);

}  // namespace hexmap
