#pragma once

#include "map/map.h"

namespace hexmap {

// These functions print the results of the subcommands `info`, `measure` and `check`, as text or as JSON.

void printInfo(const Map& map, bool json);

/// Prints the distance, the cheapest route and the line of sight between two cells. Fails if a cell does not exist.
Result<> printMeasure(const Map& map, Offset from, Offset to, bool json);

/// Prints the problems that `hexmap check` finds in a map, and compares the players' starting positions. After
/// printing, it returns a failure if there are problems.
Result<> printCheck(const Map& map, bool json);

}  // namespace hexmap
