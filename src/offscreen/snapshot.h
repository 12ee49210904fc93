#pragma once

#include "base/options.h"
#include "map/map.h"
#include "offscreen/battle_map.h"

namespace hexmap {

// The keys of the options for a picture of the 3D view.
inline constexpr OptionKey<int> kShotWidthOption{"width"};
inline constexpr OptionKey<int> kShotHeightOption{"height"};
inline constexpr OptionKey<bool> kShotTrimOption{"trim"};
inline constexpr OptionKey<IntPair> kShotPixelsOption{"pixels"};
inline constexpr OptionKey<IntPair> kShotFocusOption{"focus"};
inline constexpr OptionKey<double> kShotDistanceOption{"distance"};
inline constexpr OptionKey<double> kShotYawOption{"yaw"};
inline constexpr OptionKey<double> kShotPitchOption{"pitch"};
inline constexpr OptionKey<PackedColour> kShotBackgroundOption{"background"};

/// A still picture of a map in perspective, with its final meshes.
struct Shot {
  Map map;
  Camera camera;
  glm::ivec2 pixels{1};
  bool grid = false;
  bool markers = false;
  bool regionNames = true;
  std::optional<Colour> background;
  bool transparent = false;
  double linesHigh = 45;        ///< The height of the camera's view, in lines of a name.
  glm::dvec4 part{0, 0, 1, 1};  ///< Of that view, which the picture holds. As `partWithMap` gives it.
};

/// Needs OpenGL.
Sprite drawShot(const Shot& shot, const Progress& progress);

/// What the window shows, as a PNG of any size.
Format viewFormat(const WithOpenGl& withOpenGl);

/// What `hexmap render` shows. As they start: the whole map, as the editor first shows it.
OptionRows snapshotOptions();

/// Draws the players' map, unless the options ask for the `whole`, off screen, and writes a PNG. The options change
/// what they name of the `saved` camera. The size must pass `checkImageSize`, and the focus be on the map. Failures do
/// not name the file.
Result<> writeSnapshot(const Map& whole, const Path& path, const Options& options, const std::optional<Camera>& saved,
                       const Progress& progress);

}  // namespace hexmap
