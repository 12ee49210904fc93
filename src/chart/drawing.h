#pragma once

#include <variant>

#include "exchange/pictures/png.h"
#include "map/sprite.h"
#include "text/caption.h"
#include "text/map_icons.h"

namespace hexmap {

// A drawing is a 2D picture held as plain values, which can be turned into pixels, a PDF or an SVG. Lengths are in
// pixels, with y down.

/// A path of straight lines and quadratic curves, as in SVG.
struct VectorPath {
  enum class PathCommand : std::uint8_t {
    kMove,
    kLine,
    kControl,  ///< The point controls a quadratic curve, which ends at the next point.
    kClose,    ///< Closes the current polygon of a path. The point stored with this command is ignored.
  };

  void addLine(std::span<const glm::dvec2> points);
  void addPolygon(std::span<const glm::dvec2> points);
  void addBox(glm::dvec2 least, glm::dvec2 most);
  /// Adds a smooth curve from the first point to the last, with the other points as control points.
  void addSpline(std::span<const glm::dvec2> points);
  /// Adds one shape of an icon that is `side` pixels wide.
  void addShape(const IconShape& shape, glm::dvec2 centre, double side);

  std::vector<std::pair<PathCommand, glm::dvec2>> steps;
};

struct StyledPath {
  VectorPath path;
  OverlayColour fill;
  OverlayColour line;
  double width = 0;
  /// The length of each dash and each gap in the stroke. With 0, the stroke is solid and has round caps.
  double dash = 0;
  bool erases = false;  ///< Filling this path erases what is under it to transparency, except in a PDF.
};

/// A piece of text in a 2D drawing. Its style must not be `CaptionStyle::kBadge`.
struct PlacedText {
  Caption caption;
  glm::dvec2 centre;
};

/// A bitmap in a drawing, which is drawn at its own size.
struct PlacedImage {
  std::shared_ptr<const RgbaImage> picture;
  glm::dvec2 corner;
};

/// The elements of a 2D picture, in the order in which they are painted.
using Drawing = std::vector<std::variant<StyledPath, PlacedText, PlacedImage>>;

constexpr OverlayColour opaque(Colour colour, double share = 1) {
  return {colour, static_cast<std::uint8_t>(255 * share)};
}
inline constexpr OverlayColour kPrintersBlack = opaque(rgb(0x111111));
Colour mixed(Colour from, Colour to, double share);
/// Returns how light a colour is, from 0 to 255.
constexpr double greyOf(Colour colour) { return (0.299 * colour.r) + (0.587 * colour.g) + (0.114 * colour.b); }

// `fill` and `stroke` add nothing to the drawing if the path is empty.
void fill(Drawing& drawing, VectorPath path, OverlayColour tint);
void stroke(Drawing& drawing, VectorPath path, OverlayColour tint, double width, double dash = 0);

/// Draws the shapes of a `MapIcon`. Shapes that are marked as cut-outs are painted in the background colour `ground`.
void addIcon(Drawing& drawing, std::string_view shapes, glm::dvec2 centre, double side, Colour ink, Colour ground);

inline glm::dvec2 pointOf(Offset pixel) { return {pixel.col, pixel.row}; }
inline CellRect boundsOf(ImageSize size) { return {{}, {size.width, size.height}}; }

}  // namespace hexmap
