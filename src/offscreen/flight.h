#pragma once

#include <string>
#include <vector>

#include "base/options.h"
#include "base/progress.h"
#include "map/map.h"

namespace hexmap {

/// How long the frames of a fixed path over a map took.
struct Flight {
  struct Leg {
    std::string_view name;
    std::vector<double> seconds;  ///< From the quickest frame to the slowest.
  };

  std::string renderer;
  std::string_view quality;
  std::vector<Leg> legs;
};

OptionRows flightOptions();

/// Flies off screen, at the quality that the editor would choose. A frame is all that the editor does for the map:
/// choosing, building and uploading meshes, and drawing to the end. Throws if there is no OpenGL.
Flight fly(const Map& map, glm::ivec2 pixels, const Progress& progress);

}  // namespace hexmap
