#pragma once

#include "exchange/format.h"

namespace hexmap {

/// A row for each cell: its offset and axial coordinates, its place in the world, its terrain's name and every layer.
Format csvFormat();

}  // namespace hexmap
