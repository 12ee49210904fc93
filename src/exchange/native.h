#pragma once

#include "exchange/format.h"

namespace hexmap {

/// Returns the editor's own file format, `.hexmap`. Exporting part of a map writes that part as a map of its own.
FileFormat nativeFormat();

}  // namespace hexmap
