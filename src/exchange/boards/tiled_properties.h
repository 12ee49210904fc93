#pragma once

#include "exchange/xml.h"
#include "map/game/marker.h"

// These functions convert between a map's properties and Tiled's, which have fewer types.

namespace hexmap {

/// Returns `element` with a Tiled <properties> child, if there are any properties. Tiled has types for booleans, 32-bit
/// integers and floats. Any other value is written as a string, which holds JSON for a list or an object.
XmlNode withTiledProperties(XmlNode element, const Properties& properties);

/// Returns the properties `found` in a Tiled file, compared with those that hexmap had `written` to it. Each property
/// that the user did not change in Tiled gets back its exact value and its position in the list.
Properties restored(Properties found, const Properties& written);

/// Makes a map marker from a Tiled object's name and properties. Valid properties that markers support, such as "icon",
/// go into `Marker::details`, and the others stay user properties.
Marker markerFrom(const std::string& name, Properties properties);

}  // namespace hexmap
