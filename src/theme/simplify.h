#pragma once

#include "theme/model.h"

namespace hexmap {

/// `finest`, which must not be empty, and ever simpler levels of it, down to a dozen triangles or so.
std::vector<ModelLevel> withSimplerLevels(ModelLevel finest);

}  // namespace hexmap
