#pragma once

#include "base/options.h"
#include "map/map.h"
#include "offscreen/battle_map.h"

namespace hexmap {

// These are the keys of the options for a picture of the 3D view.
inline constexpr OptionKey<int> kShotWidthOption{"width"};
inline constexpr OptionKey<int> kShotHeightOption{"height"};
inline constexpr OptionKey<bool> kShotTrimOption{"trim"};
inline constexpr OptionKey<IntPair> kShotPixelsOption{"pixels"};
inline constexpr OptionKey<IntPair> kShotFocusOption{"focus"};
inline constexpr OptionKey<double> kShotDistanceOption{"distance"};
inline constexpr OptionKey<double> kShotYawOption{"yaw"};
inline constexpr OptionKey<double> kShotPitchOption{"pitch"};
inline constexpr OptionKey<PackedColour> kShotBackgroundOption{"background"};

/// The map, camera and settings for a still picture in perspective.
struct SnapshotSettings {
  Map map;
  Camera camera;
  glm::ivec2 pixels{1};
  bool grid = false;
  bool markers = false;
  bool regionNames = true;
  std::optional<Colour> background;
  bool transparent = false;
  double linesHigh = 45;        ///< The height of the camera's view in lines of text, which sets the size of the names.
  glm::dvec4 part{0, 0, 1, 1};  ///< The part of the camera's view that the picture holds, as `partWithMap` returns it.
};

/// Renders a still picture. An OpenGL context must be current.
Sprite drawShot(const SnapshotSettings& shot, const Progress& progress);

/// Returns the format that exports what the window shows, as a PNG of any size.
Format viewFormat(const WithOpenGl& withOpenGl);

/// Returns the options of `hexmap render`. By default it shows the whole map, as the editor does on opening it.
OptionRows snapshotOptions();

/// Renders the map off screen, and writes a PNG. It shows the players' map unless the options ask for the game
/// master's. Camera options override the `saved` camera. The size must pass `checkImageSize`, and the focus must be on
/// the map. Error messages do not name the file.
Result<> writeSnapshot(const Map& whole, const Path& path, const Options& options, const std::optional<Camera>& saved,
                       const Progress& progress);

}  // namespace hexmap
