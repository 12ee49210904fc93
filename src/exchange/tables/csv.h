#pragma once

#include "exchange/format.h"

namespace hexmap {

/// Returns the file format .csv, which has a row for each cell: its offset and axial coordinates, its world position,
/// its terrain's name, its other built-in data and the user's data fields.
FileFormat csvFormat();

}  // namespace hexmap
