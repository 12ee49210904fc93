#pragma once

#include "map/map.h"

namespace hexmap {

/// For an attribute. XML has no way at all to write most control characters, or U+FFFE and U+FFFF.
std::string xmlText(std::string_view text);

/// Tiled has types for flags, 32-bit integers and numbers. Anything else stays JSON, in a string.
std::string propertiesXml(const Properties& properties);

}  // namespace hexmap
