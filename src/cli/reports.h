#pragma once

#include "map/map.h"

namespace hexmap {

// These functions print the answers of the subcommands info, measure and check, as text or as JSON.

void printInfo(const Map& map, bool json);

/// Prints the distance, the cheapest route and the line of sight between two cells. Fails if a cell does not exist.
Result<> printMeasure(const Map& map, Offset from, Offset to, bool json);

/// Prints the map's faults, and compares the players' starts. Fails after printing if there are faults.
Result<> printCheck(const Map& map, bool json);

}  // namespace hexmap
