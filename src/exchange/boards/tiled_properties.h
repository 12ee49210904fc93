#pragma once

#include "map/game/marker.h"

// Turns the properties that Tiled gives back into those of a map.

namespace hexmap {

/// `found`, in which each property that was not changed in Tiled is again just as it was `written`.
Properties restored(Properties found, const Properties& written);

/// A marker with those properties. The ones that are a marker's own keys, such as "icon", become its details if they
/// are valid.
Marker markerFrom(const std::string& name, Properties properties);

}  // namespace hexmap
