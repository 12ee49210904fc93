#pragma once

#include "generate/draft.h"

namespace hexmap {

/// The rainfall and temperature of a generated world, which vary slowly across the map.
class Climate {
 public:
  /// Simulates a wind that takes up water over the sea and drops it where the land rises, so mountains cast rain
  /// shadows. `aloft` returns a cell's height as a fraction of the highest ground, or a negative number for the sea.
  Climate(const WorldDraft& draft, const std::function<float(int)>& aloft);
  /// Returns the rainfall on a cell, from 0 to about 1.
  [[nodiscard]] float rainAt(Offset cell) const;
  /// Returns a cell's temperature at sea level, from 0 at a pole to 1 at the equator.
  [[nodiscard]] float warmthAt(Offset cell) const { return 1 - (latitudeAt(cell.row) / 90); }

 private:
  /// Returns the absolute latitude of a row of map cells, in degrees.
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
