#pragma once

#include "exchange/format.h"
#include "theme/model.h"

namespace hexmap {

/// The map as one closed solid on a base, or as pieces of that, in millimetres with z up.
Format stlFormat();

/// The solid as a model to look at, with its pieces a little apart. It must have been described without a failure.
Geometry printedModel(const Export& what, const Progress& progress);

}  // namespace hexmap
