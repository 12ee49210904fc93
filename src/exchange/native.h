#pragma once

#include "exchange/format.h"

namespace hexmap {

/// `.hexmap`, as a row of the table. A region is written as a map of its own.
Format nativeFormat();

}  // namespace hexmap
