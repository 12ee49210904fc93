#pragma once

#include "exchange/format.h"

namespace hexmap {

/// The ground as one closed solid with walls and a base: binary, in millimetres, x east, y north and z up.
/// A region has the scale, the base and the place that it has in the whole, so pieces fit together.
Format stlFormat();

}  // namespace hexmap
