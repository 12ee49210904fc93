#pragma once

#include "exchange/format.h"

namespace hexmap {

/// Returns the format .csv, which has a row for each cell: its offset and axial coordinates, its world position, its
/// terrain's name, every layer and every field.
Format csvFormat();

}  // namespace hexmap
