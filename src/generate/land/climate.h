#pragma once

#include "generate/draft.h"

namespace hexmap {

/// The rainfall and temperature of a generated world, which vary slowly across the map.
class Climate {
 public:
  /// The wind takes up water over the sea and drops it where the land rises, so it is dry behind mountains. `aloft`
  /// gives a cell's height as a fraction of the highest, and less than 0 for the sea.
  Climate(const WorldDraft& draft, const std::function<float(int)>& aloft);
  /// Returns the rainfall on a cell, from 0 to about 1.
  [[nodiscard]] float rainAt(Offset cell) const;
  /// Returns the temperature at sea level, from 0 at a pole to 1 at the equator.
  [[nodiscard]] float warmthAt(Offset cell) const { return 1 - (latitudeAt(cell.row) / 90); }

 private:
  /// Returns a row's distance from the equator, in degrees.
  [[nodiscard]] float latitudeAt(int row) const {
    return std::abs(glm::mix(north_, south_, (static_cast<float>(row) + 0.5F) / static_cast<float>(shape_.height)));
  }

  GridShape shape_;
  float north_;
  float south_;
  glm::ivec2 samples_;
  std::vector<float> rain_;
};

}  // namespace hexmap
