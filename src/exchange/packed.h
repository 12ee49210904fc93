#pragma once

#include "exchange/format.h"

namespace hexmap {

/// A `.zip` of a map with its theme and its underlay. The map's paths are from the archive, as if that were a folder.
Format packedFormat();

}  // namespace hexmap
