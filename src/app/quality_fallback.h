#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scene/quality.h"

namespace hexmap {

/// A quality level and a style with which to try drawing the map.
struct DrawingMode {
  Quality quality;
  bool plain = false;  ///< Whether to draw in the plain style, which asks the least of the graphics driver.

  bool operator==(const DrawingMode&) const = default;
};

/// Falls back on lower qualities until the graphics driver accepts one, so that no setting can lock the user out.
class QualityFallback {
 public:
  /// Returns the mode to try when the settings ask for `wanted`, or nothing if the driver has refused every mode.
  /// Another `wanted` starts the search again.
  std::optional<DrawingMode> modeFor(const Quality& wanted);

  /// Notes that the driver has refused the last mode.
  void refuse(std::string cause);

  /// Returns, once, the message that tells the user about a refusal and what is drawn instead. Otherwise it returns an
  /// empty text.
  std::string takeMessage();

 private:
  std::optional<Quality> wanted_;
  std::vector<DrawingMode> untried_;  ///< The modes that the driver has not refused. The first is in use.
  std::string cause_;                 ///< The cause of the first refusal that the user has not been told about.
};

}  // namespace hexmap
