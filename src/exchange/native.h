#pragma once

#include "exchange/format.h"

namespace hexmap {

/// Returns the editor's own format, `.hexmap`. A region is exported as a map of its own.
Format nativeFormat();

}  // namespace hexmap
