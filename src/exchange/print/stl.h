#pragma once

#include "exchange/format.h"
#include "theme/model.h"

namespace hexmap {

/// The STL format holds the map as one closed solid on a base, or as pieces of that solid, in millimetres with z up.
FileFormat stlFormat();

/// Returns a preview model of the 3D print, with its pieces moved a little apart. The STL format's `describe` must have
/// succeeded for `what`.
ModelGeometry printedModel(const ExportRequest& what, const Progress& progress);

}  // namespace hexmap
