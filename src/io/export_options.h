#pragma once

#include "io/files.h"
#include "mesh/parts.h"

namespace hexmap {

enum class ImageKind : std::uint8_t { kBattleMap, kHeightmap };
enum class HexUnit : std::uint8_t { kPixels, kInches, kMillimetres };

/// Hexes are measured from flat side to flat side. A size of 0 is chosen to suit the map.
struct ExportOptions {
  static constexpr Interval kHexPixels{2, 16384};
  static constexpr Interval kDotsPerInch{10, 2400};
  static constexpr Interval kLengths{0.01, 1000};

  // glTF
  bool collision = false;
  bool texture = false;

  // PNG
  ImageKind image = ImageKind::kBattleMap;
  HexUnit unit = HexUnit::kPixels;
  int hexPixels = 0;
  double hexLength = 1;  ///< In `unit`, if that is not pixels.
  int dotsPerInch = 150;
  bool grid = false;
  bool coordinates = false;
  bool elevations = false;
  bool markerNames = false;

  // STL, in millimetres
  double printHex = 0;
  double printLevel = 0;
  double printBase = 2;

  bool operator==(const ExportOptions&) const = default;
};

struct WriteOptions {
  Parts parts = allParts();
  ExportOptions options;
  DiskCalls disk;
};

}  // namespace hexmap
