#pragma once

#include <string>
#include <vector>

#include "base/options.h"
#include "base/progress.h"
#include "map/map.h"

namespace hexmap {

/// The result of `hexmap benchmark`: the frame times along a fixed camera path over a map.
struct BenchmarkResult {
  struct CameraPathLeg {
    std::string_view name;
    std::vector<double> seconds;  ///< The time of each frame, sorted from the quickest to the slowest.
  };

  std::string renderer;
  std::string_view quality;
  std::vector<CameraPathLeg> legs;
};

OptionDeclarations benchmarkOptions();

/// Times the frames along the benchmark's camera path, off screen, at the graphics quality that the editor would
/// choose. A frame's time includes choosing, building and uploading meshes, and waiting for OpenGL to finish. Throws if
/// there is no OpenGL.
BenchmarkResult timeCameraPath(const Map& map, glm::ivec2 pixels, const Progress& progress);

}  // namespace hexmap
