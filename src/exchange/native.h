#pragma once

#include "exchange/format.h"

namespace hexmap {

/// `.hexmap`, as a row of the table. A region is written as a map of its own.
Format nativeFormat();

/// With another path for each file that it names: its theme's, and its underlay's.
Map withFilesAt(Map map, const std::function<Path(const Path&)>& move);

}  // namespace hexmap
