#pragma once

#include "base/options.h"
#include "hex/coords.h"

namespace hexmap {

/// "size", "orientation" and "stagger", all automatic.
OptionRows shapeOptions();

/// What a new board has besides: "shape", in the order of `Outline`, "radius" and "wrap".
OptionRows boardOptions();

/// With `otherwise` for what is automatic.
Layout layoutOf(const Options& options, Layout otherwise = {});

}  // namespace hexmap
