#pragma once

#include "exchange/xml.h"
#include "map/game/marker.h"

// These functions convert between a map's properties and Tiled's, which have fewer types.

namespace hexmap {

/// Returns `element` with a <properties> child, if there are any properties. Tiled has types for booleans, 32-bit
/// integers and floats. Any other value is written as a string, which holds JSON for a list or an object.
XmlNode withTiledProperties(XmlNode element, const Properties& properties);

/// Returns the properties `found` in a Tiled file. Each that the user did not change in Tiled gets back the exact value
/// and position that it had when it was `written`.
Properties restored(Properties found, const Properties& written);

/// Makes a marker from a Tiled object. Valid properties with a marker's own keys, such as "icon", become its details.
Marker markerFrom(const std::string& name, Properties properties);

}  // namespace hexmap
