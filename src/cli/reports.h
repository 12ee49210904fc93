#pragma once

#include "map/map.h"

namespace hexmap {

// The subcommands that answer a question about a map, as text or as JSON.

void printInfo(const Map& map, bool json);

/// Fails if a cell does not exist.
Result<> printMeasure(const Map& map, Offset from, Offset to, bool json);

/// Fails, after printing, if there are faults.
Result<> printCheck(const Map& map, bool json);

}  // namespace hexmap
