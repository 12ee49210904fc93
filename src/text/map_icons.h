#pragma once

#include <span>
#include <vector>

#include <glm/glm.hpp>

#include "map/colour.h"

namespace hexmap {

/// An icon that a marker's pin can show, such as a castle or a cave.
struct MapIcon {
  /// An icon is drawn in a square of this side, with y down.
  static constexpr double kSide = 24;

  std::string_view id;     ///< Map files refer to the icon by this name.
  std::string_view words;  ///< A search for an icon also matches these keywords.
  int rank;                ///< The rank goes from 3 to 8. Names of a higher rank stay when there is little room.
  Colour colour;           ///< The badge has this colour, unless the marker has its own.
  /// The shapes are separated by ";" and drawn in order. Each is a polygon "x,y x,y ...", a line "l WIDTH x,y x,y ..."
  /// or a disc "o x,y R". A "~" before a point makes it the control point of a curve, and a "-" before a shape makes it
  /// erase.
  std::string_view shapes;
};

/// This shape is the disc that fills an icon's square.
inline constexpr std::string_view kDiscShape = "o 12,12 12";

std::span<const MapIcon> mapIcons();

/// Finds an icon by its name in any letter case, or returns null.
const MapIcon* iconNamed(std::string_view id);

/// Returns the icons that have `query` in their name or their keywords.
std::vector<const MapIcon*> searchIcons(std::string_view query);

struct IconShape {
  struct Point {
    glm::dvec2 place;
    /// The point controls a quadratic curve. The curve passes midway between two control points in a row.
    bool control = false;
  };

  std::vector<Point> points;
  double width = 0;  ///< A line has this width. A filled shape has 0 here.
  bool erases = false;
};

std::vector<IconShape> parseShapes(std::string_view shapes);

}  // namespace hexmap
