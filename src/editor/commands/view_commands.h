#pragma once

#include "editor/editor.h"

namespace hexmap {

// These commands move the camera, and keep camera positions in the map as named views.

/// Centres the camera on a point of the map, given in hex radii.
void lookAt(Tab& tab, glm::dvec2 place);

/// Asks for a name, and stores the camera in the map under it. A view that has the same name is replaced.
void askToKeepView(Tab& tab);
void deleteView(OpenMap& open, int index);

}  // namespace hexmap
