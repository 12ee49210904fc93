#pragma once

#include "exchange/format.h"

namespace hexmap {

/// Returns the format .zip: a map with its theme and its traced picture. The map's paths are relative to the archive,
/// as if that were a folder.
Format packedFormat();

}  // namespace hexmap
