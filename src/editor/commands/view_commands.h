#pragma once

#include "editor/editor.h"

namespace hexmap {

// These commands move the camera, and save camera positions in the map as named views.

/// Centres the camera on a point of the map, given in hex radii.
void lookAt(Tab& tab, glm::dvec2 place);

/// Asks for a name, and saves the camera's position in the map under that name. A saved view of the same name is
/// replaced.
void askToKeepView(Tab& tab);
void deleteView(OpenMap& open, int index);

}  // namespace hexmap
