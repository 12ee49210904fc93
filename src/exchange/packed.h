#pragma once

#include "exchange/format.h"

namespace hexmap {

/// Returns the file format .zip: a map with its theme and its tracing image. The map's paths are relative to the
/// archive, as if it were a folder.
FileFormat packedFormat();

}  // namespace hexmap
