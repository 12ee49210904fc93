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

/// The map, camera and settings for rendering a still picture of the map in 3D perspective.
struct SnapshotSettings {
  Map map;
  Camera camera;
  glm::ivec2 pixels{1};
  bool grid = false;
  bool markers = false;
  bool regionNames = true;
  std::optional<Colour> background;
  bool transparent = false;
  /// How many lines of text fit in the height of the camera's view. This sets the size of the labels.
  double linesHigh = 45;
  /// The part of the camera's view that the picture shows: its left, top, right and bottom, as fractions of the view.
  glm::dvec4 part{0, 0, 1, 1};
};

/// Renders a still picture of a map in 3D. An OpenGL context must be current.
RgbaImage drawShot(const SnapshotSettings& shot, const Progress& progress);

/// Returns the export format that saves the editor's current 3D view as a PNG of any size.
FileFormat viewFormat(const OpenGlRunner& withOpenGl);

/// Returns the command-line options of `hexmap render`. By default that command shows the whole map, as the editor does
/// on opening a map.
OptionDeclarations snapshotOptions();

/// Renders the map off screen, and writes a PNG. What is hidden from players is left out, unless the options ask for
/// the game master's view. Camera options override the `saved` camera. The picture's size must pass `checkImageSize`,
/// and the cell to look at must be on the map. Error messages do not name the file.
Result<> writeSnapshot(const Map& whole, const Path& path, const Options& options, const std::optional<Camera>& saved,
                       const Progress& progress);

}  // namespace hexmap
