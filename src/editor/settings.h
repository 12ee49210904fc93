#pragma once

#include <cstdint>
#include <vector>

#include "edit/regions.h"
#include "edit/symmetry.h"
#include "io/format.h"
#include "io/system.h"
#include "mesh/parts.h"

namespace hexmap {

/// In the order of `allTools()`.
enum class Tool : std::uint8_t {
  kBrush,
  kFill,
  kRaise,
  kLevel,
  kSmooth,
  kRoughen,
  kRamp,
  kSelect,
  kMarker,
  kEyedropper,
  kWater,
  kRiver,
  kRoad,
  kPlants,
  kFarms,
  kBuildings,
  kWalls,
  kLandmark
};
enum class WaterMode : std::uint8_t { kPaint, kOneUp, kToLevel };
enum class SelectShape : std::uint8_t { kBrush, kRectangle, kSimilar };
enum class SelectMode : std::uint8_t { kReplace, kAdd, kSubtract };
enum class CellLabels : std::uint8_t { kNone, kCoordinates, kElevation };

inline constexpr int kMaxBrushRadius = 32;

struct ToolSettings {
  Tool tool = Tool::kBrush;
  int terrain = 3;  ///< May be past the end of the palette; use `chosenTerrain`.
  int elevation = 1;
  bool paintColour = true;
  bool paintElevation = false;
  int radius = 0;
  bool lower = false;  ///< The raise tool's direction without Shift.
  Likeness likeness = Likeness::kColour;
  bool everywhere = false;  ///< Whether similar cells count even if they are not connected.
  SelectShape selectShape = SelectShape::kRectangle;
  SelectMode selectMode = SelectMode::kReplace;
  SymmetryKind symmetry = SymmetryKind::kNone;
  WaterMode waterMode = WaterMode::kPaint;
  int waterDepth = 1;
  int waterLevel = 1;
  int density = 2;
  int landmark = 1;

  bool operator==(const ToolSettings&) const = default;
};

struct WindowSettings {
  static constexpr int kUnplaced = -32768;
  int x = kUnplaced;
  int y = kUnplaced;
  int width = 0;  ///< 0 until there has been a window.
  int height = 0;
  bool maximised = false;

  bool operator==(const WindowSettings&) const = default;
};

struct ExportSettings {
  std::string format = "gltf";
  bool selectionOnly = false;
  std::map<std::string, Options, std::less<>> options;  ///< By the id of the format.

  bool operator==(const ExportSettings&) const = default;
};

/// What the editor remembers between runs.
struct Settings {
  static constexpr std::size_t kMostRecent = 10;

  ToolSettings tools;
  WindowSettings window;
  ExportSettings exporting;
  int scalePercent = 0;  ///< Of the interface; 0 follows the display.
  int quality = -1;      ///< Index into `kQualities`; -1 follows the renderer.
  bool grid = true;
  bool minimap = true;
  bool animateWater = false;
  CellLabels labels = CellLabels::kNone;
  std::vector<Path> recent;  ///< Latest first.

  bool operator==(const Settings&) const = default;
};

/// Never fails: whatever is missing, damaged or out of range has its default.
/// A file that cannot be read to its end is first copied to NAME.damaged, since the next save replaces it.
Settings loadSettings(const Path& file, const Formats& formats = {});

Result<> saveSettings(const Settings& settings, const Path& file);

void addRecent(Settings& settings, const Path& path);

}  // namespace hexmap
