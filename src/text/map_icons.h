#pragma once

#include <span>
#include <vector>

#include <glm/glm.hpp>

#include "map/colour.h"

namespace hexmap {

/// What a marker can show.
struct MapIcon {
  /// Of the square that it is drawn in. y runs down.
  static constexpr double kSide = 24;

  std::string_view id;     ///< As in the file.
  std::string_view words;  ///< More that it can be found by.
  int rank;                ///< From 3 to 8: which names stay when there is little room.
  Colour colour;           ///< Of its badge, unless the marker has its own.
  /// Drawn in order, parted by ";". Each is a polygon "x,y x,y ...", a line "l WIDTH x,y x,y ..." or a disc "o x,y R".
  /// A "~" before a point makes it the control of a curve, and a "-" before a shape makes it erase.
  std::string_view shapes;
};

/// As an icon's shapes: the disc that fills the square.
inline constexpr std::string_view kDiscShape = "o 12,12 12";

std::span<const MapIcon> mapIcons();

/// In any letter case. Null if there is none.
const MapIcon* iconNamed(std::string_view id);

/// Those that have `query` in their name or their words.
std::vector<const MapIcon*> searchIcons(std::string_view query);

struct IconShape {
  struct Point {
    glm::dvec2 place;
    bool control = false;  ///< Of a quadratic curve. Two in a row have a point of the curve midway.
  };

  std::vector<Point> points;
  double width = 0;  ///< Of a line; 0 if it is filled.
  bool erases = false;
};

std::vector<IconShape> parseShapes(std::string_view shapes);

}  // namespace hexmap
