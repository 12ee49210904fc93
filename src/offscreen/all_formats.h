#pragma once

#include "offscreen/battle_map.h"

namespace hexmap {

/// Returns the formats of the command line: the basic ones, the battle map and the chart.
Formats allFormats(const WithOpenGl& withOpenGl);
/// Returns the formats of the editor's window: `allFormats` with previews of the 3D models, and a picture of the view.
Formats windowFormats(const WithOpenGl& withOpenGl);

}  // namespace hexmap
