#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scene/quality.h"

namespace hexmap {

/// One way to draw the map.
struct DrawingMode {
  Quality quality;
  bool plain = false;  ///< The plain style, whatever the map's own. It needs the least of the driver.

  bool operator==(const DrawingMode&) const = default;
};

/// Finds a way to draw that the driver accepts, so that no setting can lock the user out.
class QualityFallback {
 public:
  /// The mode to try when the settings ask for `wanted`. Nothing if the driver has refused them all. Another `wanted`
  /// starts the search again.
  std::optional<DrawingMode> modeFor(const Quality& wanted);

  /// Notes that the driver has refused the last mode.
  void refuse(std::string cause);

  /// What the user must be told, once, after a refusal has been worked round or all modes have failed. Otherwise empty.
  std::string takeMessage();

 private:
  std::optional<Quality> wanted_;
  std::vector<DrawingMode> untried_;  ///< The first is in use.
  std::string cause_;                 ///< Of the first refusal that the user has not been told of.
};

}  // namespace hexmap
