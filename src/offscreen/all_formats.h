#pragma once

#include "offscreen/battle_map.h"

namespace hexmap {

/// The basic formats, the battle map and the chart.
Formats allFormats(const WithOpenGl& withOpenGl);
/// The same with previews of the meshes, and with the window's view.
Formats windowFormats(const WithOpenGl& withOpenGl);

}  // namespace hexmap
