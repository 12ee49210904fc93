#pragma once

#include "chart/drawing.h"
#include "chart/land/chart_area.h"
#include "map/colour.h"

namespace hexmap {

// These marks tell high from low in a view from above: higher ground is lighter, and shade and ticks lie on the low
// side of each step.

/// Says how light each level of a map is drawn. A gap between the levels in use counts only by its square root, so that
/// one high peak does not flatten all the rest.
class LevelBrightness {
 public:
  explicit LevelBrightness(const Map& map);

  /// Returns from -1 for the lowest dry ground to 1 for the highest. The range is smaller if the map has only a few
  /// levels.
  [[nodiscard]] double of(const HexCell& cell) const { return tones_[cell.level() - kMinElevation]; }

 private:
  std::array<double, kMaxElevation - kMinElevation + 1> tones_{};
};

/// Lightens high hexes and darkens low ones, over a picture of the ground.
void addTones(Drawing& drawing, const ChartArea& land, const LevelBrightness& tones);

/// Does what `addTones` does, but pixel by pixel on a picture whose corner is at `corner`. That is quicker where hexes
/// have few pixels.
void paintTones(Sprite& picture, Offset corner, const ChartArea& land, const LevelBrightness& tones);

/// Draws slopes and cliffs. `shade` is the opacity of one band of shadow. A higher cliff gets more bands, which reach
/// further out.
void addRelief(Drawing& drawing, const ChartArea& land, Colour ink, double shade);

/// Draws a light line along the high side of each step, for ground that is too dark to show the other marks.
void addBrinks(Drawing& drawing, const ChartArea& land);

}  // namespace hexmap
