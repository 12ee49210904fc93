#pragma once

#include "hex/coords.h"
#include "map/options.h"

namespace hexmap {

/// "size", "orientation" and "stagger", all automatic.
OptionRows shapeOptions();

/// With `otherwise` for what is automatic.
Layout layoutOf(const Options& options, Layout otherwise = {});

}  // namespace hexmap
