#pragma once

#include <variant>

#include "exchange/pictures/png.h"
#include "map/sprite.h"
#include "text/caption.h"
#include "text/map_icons.h"

namespace hexmap {

// A flat picture as values, which can go to pixels, to paper or into an SVG. Lengths are in pixels, with y down.

/// Lines and curves.
struct Trace {
  enum class Step : std::uint8_t {
    kMove,
    kLine,
    kControl,  ///< Of a quadratic curve, which ends at the next point.
    kClose,    ///< Its point is of no account.
  };

  void addLine(std::span<const glm::dvec2> points);
  void addPolygon(std::span<const glm::dvec2> points);
  void addBox(glm::dvec2 least, glm::dvec2 most);
  /// From the first point to the last, drawn toward the others.
  void addSpline(std::span<const glm::dvec2> points);
  /// `side` pixels large.
  void addShape(const IconShape& shape, glm::dvec2 centre, double side);

  std::vector<std::pair<Step, glm::dvec2>> steps;
};

struct Figure {
  Trace trace;
  Tint fill;
  Tint line;
  double width = 0;
  double dash = 0;      ///< Their length, and that of the gaps; 0 for a line that is whole and has round ends.
  bool erases = false;  ///< Its fill makes a picture transparent, where that can be.
};

/// Never a badge.
struct Words {
  Caption caption;
  glm::dvec2 centre;
};

/// With one pixel to a pixel.
struct Photo {
  std::shared_ptr<const Sprite> picture;
  glm::dvec2 corner;
};

/// From the bottom up.
using Drawing = std::vector<std::variant<Figure, Words, Photo>>;

constexpr Tint opaque(Colour colour, double share = 1) { return {colour, static_cast<std::uint8_t>(255 * share)}; }
inline constexpr Tint kPrintersBlack = opaque(rgb(0x111111));
Colour mixed(Colour from, Colour to, double share);
/// Of 255.
constexpr double greyOf(Colour colour) { return (0.299 * colour.r) + (0.587 * colour.g) + (0.114 * colour.b); }

// These add nothing for an empty trace.
void fill(Drawing& drawing, Trace trace, Tint tint);
void stroke(Drawing& drawing, Trace trace, Tint tint, double width, double dash = 0);

/// A `MapIcon`'s shapes. Those that erase are drawn in `ground`.
void addIcon(Drawing& drawing, std::string_view shapes, glm::dvec2 centre, double side, Colour ink, Colour ground);

inline glm::dvec2 pointOf(Offset pixel) { return {pixel.col, pixel.row}; }
inline CellRect boundsOf(ImageSize size) { return {{}, {size.width, size.height}}; }

}  // namespace hexmap
