#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scene/quality.h"

namespace hexmap {

/// A quality level and a style with which to try drawing the map.
struct RenderModeAttempt {
  RenderQuality quality;
  bool plain = false;  ///< Whether to draw in the plain style, which asks the least of the graphics driver.

  bool operator==(const RenderModeAttempt&) const = default;
};

/// Tries lower rendering quality levels until the graphics driver accepts one, so that no setting can make the editor
/// unusable.
class QualityFallback {
 public:
  /// Returns the rendering mode to try when the settings ask for the quality `wanted`, or nothing if the graphics
  /// driver has rejected every mode. A change of `wanted` restarts the search.
  std::optional<RenderModeAttempt> modeFor(const RenderQuality& wanted);

  /// Records that the graphics driver rejected the rendering mode that was tried last.
  void refuse(std::string cause);

  /// Returns and clears the message that tells the user that the graphics driver rejected a rendering mode, and what is
  /// used instead. It is empty if there is nothing new to report.
  std::string takeMessage();

 private:
  std::optional<RenderQuality> wanted_;
  /// The rendering modes that the graphics driver has not rejected. The first is in use.
  std::vector<RenderModeAttempt> untried_;
  /// The cause of the first graphics driver failure that the user has not yet been told about.
  std::string cause_;
};

}  // namespace hexmap
