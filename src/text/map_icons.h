#pragma once

#include <span>
#include <vector>

#include <glm/glm.hpp>

#include "map/colour.h"

namespace hexmap {

/// An icon that a marker's pin can show, such as a castle or a cave.
struct MapIcon {
  /// An icon's shapes are defined in a square of this many units a side, with y down.
  static constexpr double kSide = 24;

  std::string_view id;     ///< Map files refer to the icon by this name.
  std::string_view words;  ///< A search for an icon also matches these keywords.
  /// The label priority of markers with this icon, from 3 to 8. Where labels compete for room, the higher priority
  /// wins.
  int rank;
  Colour colour;  ///< The colour of a marker's pin with this icon, unless the marker sets its own.
  /// The icon's shapes, separated by ";" and drawn in order. Each is a polygon "x,y x,y ...", a line "l WIDTH x,y x,y
  /// ..." or a disc "o x,y R". A "~" before a point makes it the control point of a curve, and a "-" before a shape
  /// makes it erase the shapes under it.
  std::string_view shapes;
};

/// The disc that fills an icon's whole square, in the syntax of `MapIcon::shapes`.
inline constexpr std::string_view kDiscShape = "o 12,12 12";

std::span<const MapIcon> mapIcons();

/// Finds an icon by its name in any letter case, or returns null.
const MapIcon* iconNamed(std::string_view id);

/// Returns the icons that have `query` in their name or their keywords.
std::vector<const MapIcon*> searchIcons(std::string_view query);

struct IconShape {
  struct IconOutlinePoint {
    glm::dvec2 place;
    /// Whether this is the control point of a quadratic curve. The curve passes midway between two consecutive control
    /// points.
    bool control = false;
  };

  std::vector<IconOutlinePoint> points;
  double width = 0;  ///< The stroke width if this part of an icon is a line, or 0 if it is a filled shape.
  bool erases = false;
};

std::vector<IconShape> parseShapes(std::string_view shapes);

}  // namespace hexmap
