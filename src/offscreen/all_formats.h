#pragma once

#include "offscreen/battle_map.h"

namespace hexmap {

/// Returns the file formats that the command line offers: those of `basicFormats`, the battle map and the 2D chart.
FileFormats allFormats(const OpenGlRunner& withOpenGl);
/// Returns the file formats that the editor offers: those of `allFormats`, with previews for 3D model exports, and a
/// picture of the current 3D view.
FileFormats windowFormats(const OpenGlRunner& withOpenGl);

}  // namespace hexmap
