#pragma once

#include "exchange/format.h"

namespace hexmap {

/// A row for each cell that exists: its offset and axial coordinates, its place in the world, its terrain's name, every
/// layer and every field.
Format csvFormat();

}  // namespace hexmap
