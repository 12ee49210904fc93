#include "editor/labels.h"

#include <tuple>

#include "base/text.h"
#include "map/landscape.h"

namespace hexmap {
namespace {

/// Whether higher ground hides `point` from the camera. It uses only the hexes' heights, which is close enough for
/// hiding a label and far quicker than an exact ray cast.
bool hiddenByGround(const Map& map, const View& view, glm::dvec3 point) {
  constexpr int kMostSteps = 48;
  const glm::dvec3 toEye = view.eye - point;
  const double across = glm::length(planOf(toEye));
  const double highest = map.grid.levels().high * map.style.levelHeight();
  for (int step = 1; step <= kMostSteps && step < across && !view.orthographic; ++step) {
    const glm::dvec3 on = point + (toEye * (step / across));
    const Offset cell = cellAt(map.grid.layout(), planOf(on));
    if (on.y > highest) return false;
    if (map.grid.topology().find(cell) && topOf(map, cell).y > on.y + 0.2) return true;
  }
  return false;
}

bool onScreen(const View& view, std::optional<glm::dvec2> pixel) {
  return pixel && pixel->x >= 0 && pixel->y >= 0 && pixel->x < view.pixels.x && pixel->y < view.pixels.y;
}

/// Collects the labels on the hexes of one copy of the map. An east-west wrapping map is drawn several times side by
/// side.
class CellLabeller {
 public:
  CellLabeller(const Map& map, const View& view, int lap, std::vector<CellLabel>& labels)
      : map_(map), view_(view), lap_(lap), labels_(labels) {}

  /// Adds a label if its hex is visible and at least `leastWidth` pixels wide. `down` moves the label along the ground
  /// toward the viewer, in hex radii. `below` moves it down the screen, in pixels.
  void addIfRoom(CellLabel::CellLabelKind kind, Offset cell, double leastWidth, std::string text = {}, double down = 0,
                 double below = 0) {
    if (map_.grid.at(cell).absent != 0) return;
    const glm::dvec3 top = topOf(map_, {cell.col + (lap_ * map_.grid.shape().width), cell.row});
    const glm::dvec3 right = view_.axes[0];
    const std::optional<glm::dvec2> pixel = pixelOf(view_, top + (glm::dvec3(-right.z, 0, right.x) * down));
    if (onScreen(view_, pixel) && kCellWidth * pixelsPerRadius(view_, top) >= leastWidth &&
        !hiddenByGround(map_, view_, top))
      labels_.push_back({kind, *pixel + glm::dvec2(0, below), std::move(text)});
  }

  /// Returns the hexes that have a marker's pin, within the area where hexes appear at least `leastWidth` pixels wide.
  [[nodiscard]] CellSet pinnedNear(double leastWidth) const {
    CellRect near;
    forEachLarge(map_.grid.bounds(), leastWidth, [&](Offset cell) { near = around(near, rectOf(cell)); });
    CellSet cells;
    for (const Marker& marker : *map_.markers) {
      if (near.contains(marker.cell) && !marker.details.lettering) cells.insert(marker.cell);
    }
    return cells;
  }

  /// Visits the hexes of `rect` that may be on the screen and appear at least `leastWidth` pixels wide.
  template <class Visit>
  void forEachLarge(CellRect rect, double leastWidth, const Visit& visit) const {
    if (rect.empty()) return;
    const Box box = boundsOf(map_, rect).movedEast(lap_ * lapWidth(map_.grid.shape()));
    if (!frustum_.touches(box) || kCellWidth * pixelsPerRadius(view_, box) < leastWidth) return;
    if (rect.area() <= 64) {
      forEachIn(rect, visit);
      return;
    }
    const Offset middle = rect.middle();
    forEachLarge({rect.begin, middle}, leastWidth, visit);
    forEachLarge({{middle.col, rect.begin.row}, {rect.end.col, middle.row}}, leastWidth, visit);
    forEachLarge({{rect.begin.col, middle.row}, {middle.col, rect.end.row}}, leastWidth, visit);
    forEachLarge({middle, rect.end}, leastWidth, visit);
  }

 private:
  const Map& map_;
  View view_;
  Frustum frustum_{view_};
  int lap_;
  std::vector<CellLabel>& labels_;
};

/// A hex's coordinate label is drawn this many hex radii from the hex's centre, toward its far edge.
constexpr double kToEdge = 0.56;

void addNumbers(const DisplayedMap& shown, double textPixels, CellLabeller& labeller) {
  const Map& map = shown.map;
  const HexGrid& grid = map.grid;
  if (const auto kind = shown.settings[kViewLabelsOption]; kind != CellLabelMode::kNone) {
    const bool levels = kind == CellLabelMode::kElevation;
    const std::size_t longest = placeName(map, {grid.shape().width - 1, grid.shape().height - 1}).size();
    const double room = textPixels * (levels ? 1.5 : 0.5 * static_cast<double>(longest));
    labeller.forEachLarge(grid.bounds(), room, [&](Offset cell) {
      if (levels && isFog(map, grid.at(cell))) return;
      labeller.addIfRoom(CellLabel::CellLabelKind::kNumber, cell, room,
                         levels ? std::to_string(grid.at(cell).level()) : placeName(map, cell), levels ? 0 : -kToEdge);
    });
  } else if (const std::optional<HexGrid>& heights = shown.previewHeights;
             heights && heights->shape() == grid.shape()) {
    forEachIn(*shown.overlays.cursor, [&](Offset cell) {
      const int change = heights->at(cell).level() - grid.at(cell).level();
      if (change != 0)
        labeller.addIfRoom(change > 0 ? CellLabel::CellLabelKind::kRise : CellLabel::CellLabelKind::kFall, cell,
                           0.8 * textPixels);
    });
  }
}

void addFigures(const Map& map, bool levels, double textPixels, CellLabeller& labeller) {
  const Fields fields = drawnFields(*map.fields);
  if (std::ranges::none_of(fields, &Field::numeric)) return;
  std::optional<CellSet> pinned;
  labeller.forEachLarge(map.grid.bounds(), 2 * textPixels, [&](Offset cell) {
    std::string text = figuresAt(fields, cell);
    if (text.empty()) return;
    if (!pinned) pinned = labeller.pinnedNear(2 * textPixels);
    const double room = textPixels * std::max(2.0, 0.6 * static_cast<double>(text.size()));
    // The label with a hex's data layer values moves down to make room for a marker's pin or an elevation label.
    const double below = std::max(pinned->contains(cell) ? 1.3 : 0, levels ? 0.9 : 0);
    labeller.addIfRoom(CellLabel::CellLabelKind::kFigures, cell, room, std::move(text), 0, below * textPixels);
  });
}

void addHints(const DisplayedMap& shown, double textPixels, CellLabeller& labeller) {
  const HexGrid& grid = shown.map.grid;
  if (const HexCell layers = grid.extent().layers(); layers.river != 0 || layers.roads != 0) {
    labeller.forEachLarge(grid.bounds(), 0.5 * textPixels, [&](Offset cell) {
      if (!problemAt(grid, cell).empty())
        labeller.addIfRoom(CellLabel::CellLabelKind::kProblem, cell, 0.5 * textPixels);
    });
  }
  if (shown.symmetryCentre) labeller.addIfRoom(CellLabel::CellLabelKind::kSymmetryCentre, *shown.symmetryCentre, 0);
}

/// Projects a line of 3D points onto the screen, and adds the parts of it that lie in front of the camera.
void addScreenLines(const View& view, const std::vector<glm::dvec3>& points, glm::dvec3 shift,
                    std::vector<MeasurementLines::ScreenPolyline>& lines) {
  constexpr double kLeastStep = 2;  // Points closer than this many pixels are merged.
  lines.emplace_back();
  for (const glm::dvec3& point : points) {
    const std::optional<glm::dvec2> pixel = pixelOf(view, point + shift);
    MeasurementLines::ScreenPolyline& line = lines.back();
    if (!pixel && !line.empty()) lines.emplace_back();
    if (pixel && (line.empty() || &point == &points.back() || glm::distance(*pixel, line.back()) >= kLeastStep))
      line.push_back(*pixel);
  }
  std::erase_if(lines, [](const MeasurementLines::ScreenPolyline& line) { return line.size() < 2; });
}

}  // namespace

std::vector<CellLabel> labelsOf(const DisplayedMap& shown, double textPixels) {
  const Map& map = shown.map;
  const View& view = shown.view;
  std::vector<CellLabel> labels;
  for (const int lap : lapsOf(map.grid.shape())) {
    CellLabeller labeller(map, view, lap, labels);
    addNumbers(shown, textPixels, labeller);
    addFigures(map, shown.settings[kViewLabelsOption] == CellLabelMode::kElevation, textPixels, labeller);
    if (!shown.forPlayers()) addHints(shown, textPixels, labeller);
  }
  return labels;
}

MeasurementLines measurementLinesOf(const DisplayedMap& shown) {
  constexpr int kSightPoints = 24;
  const std::optional<Measurement>& measure = shown.measurement;
  if (!measure) return {};
  const Map& map = shown.map;
  const View& view = shown.view;

  std::vector<glm::dvec3> route;
  for (const Offset place : measure->route) {
    const glm::dvec3 top = topOf(map, place);
    if (!route.empty()) {
      // A drawn route stays level across each hex's flat centre, and slopes only between hexes.
      const glm::dvec3 last = route.back();
      const glm::dvec3 toRim = (top - last) * glm::dvec3(1, 0, 1) * (map.style.solidFactor / 2);
      route.insert(route.end(), {last + toRim, top - toRim});
    }
    route.push_back(top);
  }
  std::vector<glm::dvec3> sight;
  const glm::dvec3 eye(0, map.rules.eye * map.style.levelHeight(), 0);
  for (int i = 0; i <= kSightPoints && measure->line; ++i)
    sight.push_back(
        eye + glm::mix(topOf(map, measure->line->first), topOf(map, measure->line->second), 1.0 * i / kSightPoints));

  MeasurementLines lines;
  const glm::dvec2 pointer = shown.pointer;
  for (const int lap : lapsOf(map.grid.shape())) {
    const glm::dvec3 shift(lap * lapWidth(map.grid.shape()), 0, 0);
    addScreenLines(view, route, shift, lines.routes);
    addScreenLines(view, sight, shift, lines.sights);
    const std::optional<glm::dvec2> pixel = pixelOf(view, topOf(map, measure->place) + shift);
    if (onScreen(view, pixel) &&
        (!lines.textAt || glm::distance(*pixel, pointer) < glm::distance(*lines.textAt, pointer)))
      lines.textAt = pixel;
  }
  return lines;
}

}  // namespace hexmap
