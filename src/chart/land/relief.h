#pragma once

#include "chart/drawing.h"
#include "chart/land/chart_area.h"
#include "map/colour.h"

namespace hexmap {

// This file shows elevation in a top-down view: higher ground is lighter, and shadows and tick marks lie on the low
// side of each slope or cliff.

/// Gives the brightness in which each elevation level of a map is drawn. A gap between the levels that the map uses
/// counts only by its square root, so that one high peak does not take all the contrast from the rest.
class ElevationBrightness {
 public:
  explicit ElevationBrightness(const Map& map);

  /// Returns a cell's brightness, from -1 for the map's lowest dry ground to 1 for its highest. The range is smaller if
  /// the map has only a few elevation levels.
  [[nodiscard]] double of(const HexCell& cell) const { return tones_[cell.level() - kMinElevation]; }

 private:
  std::array<double, kMaxElevation - kMinElevation + 1> tones_{};
};

/// Lightens high hexes and darkens low ones, over a picture of the ground.
void addTones(Drawing& drawing, const ChartedMapArea& land, const ElevationBrightness& tones);

/// Lightens high hexes and darkens low ones directly in a bitmap, whose top left corner is at `corner` in the whole
/// picture. This is faster than `addTones` where hexes have few pixels.
void paintTones(RgbaImage& picture, Offset corner, const ChartedMapArea& land, const ElevationBrightness& tones);

/// Draws slopes and cliffs. `shade` is the opacity of one band of shadow. A higher cliff gets more bands, which reach
/// further out.
void addRelief(Drawing& drawing, const ChartedMapArea& land, Colour ink, double shade);

/// Draws a light line along the top of each slope or cliff, so that it shows even on ground that is too dark for
/// shadows and tick marks.
void addBrinks(Drawing& drawing, const ChartedMapArea& land);

}  // namespace hexmap
