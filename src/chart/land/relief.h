#pragma once

#include "chart/drawing.h"
#include "chart/land/land.h"
#include "map/colour.h"

namespace hexmap {

// What tells high from low, from above: higher is lighter, and shade and ticks lie on the low side of each step.

/// How light each level is. A gap between those in use counts only by its root, so one peak does not flatten all else.
class Tones {
 public:
  explicit Tones(const Map& map);

  /// From -1 for the lowest dry ground to 1 for the highest; less if there are only a few levels.
  [[nodiscard]] double of(const HexCell& cell) const { return tones_[cell.level() - kMinElevation]; }

 private:
  std::array<double, kMaxElevation - kMinElevation + 1> tones_{};
};

/// Lightens and darkens a picture of the ground by them.
void addTones(Drawing& drawing, const Land& land, const Tones& tones);

/// The same by whole pixels, on a picture whose corner is at `corner`. It is quicker where hexes have few.
void paintTones(Sprite& picture, Offset corner, const Land& land, const Tones& tones);

/// `shade` is the opacity of one step of that; more lie under a higher cliff, and further out.
void addRelief(Drawing& drawing, const Land& land, Colour ink, double shade);

/// A light line along the high side, for ground that is too dark to show the others.
void addBrinks(Drawing& drawing, const Land& land);

}  // namespace hexmap
