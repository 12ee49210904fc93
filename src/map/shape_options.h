#pragma once

#include "base/options.h"
#include "hex/coords.h"

namespace hexmap {

/// "size", "orientation" and "stagger", all automatic.
OptionRows shapeOptions();

/// With `otherwise` for what is automatic.
Layout layoutOf(const Options& options, Layout otherwise = {});

}  // namespace hexmap
