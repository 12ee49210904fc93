#pragma once

#include "theme/model.h"

namespace hexmap {

/// Returns `finest`, which must not be empty, followed by ever simpler levels of detail, down to about a dozen
/// triangles.
std::vector<ModelDetailLevel> withSimplerLevels(ModelDetailLevel finest);

}  // namespace hexmap
