#include "editor/labels.h"

#include <tuple>

#include "base/text.h"
#include "map/landscape.h"

namespace hexmap {
namespace {

/// Judged by the cells' heights alone, which is close enough for a label and far quicker than a pick.
bool hiddenByGround(const Map& map, const View& view, glm::dvec3 point) {
  constexpr int kMostSteps = 48;
  const glm::dvec3 toEye = view.eye - point;
  const double across = glm::length(planOf(toEye));
  const double highest = map.grid.levels().high * map.style.levelHeight();
  for (int step = 1; step <= kMostSteps && step < across && !view.orthographic; ++step) {
    const glm::dvec3 on = point + (toEye * (step / across));
    const Offset cell = cellAt(map.grid.layout(), planOf(on));
    if (on.y > highest || !map.grid.contains(cell)) return false;
    if (topOf(map, cell).y > on.y + 0.2) return true;
  }
  return false;
}

class Labeller {
 public:
  explicit Labeller(const Editor& editor) : map_(shownMap(editor)), view_(viewOf(editor)) {}

  /// Where the cell's top is on screen, if it is.
  [[nodiscard]] std::optional<glm::dvec2> locate(Offset cell) const {
    const std::optional<glm::dvec2> pixel = pixelOf(view_, topOf(map_, cell));
    const bool inside =
        pixel && pixel->x >= 0 && pixel->y >= 0 && pixel->x < view_.pixels.x && pixel->y < view_.pixels.y;
    return inside ? pixel : std::nullopt;
  }

  [[nodiscard]] double width(Offset cell) const { return kCellWidth * pixelsPerRadius(view_, topOf(map_, cell)); }

  void addIfRoom(Label::Kind kind, Offset cell, double leastWidth, std::string text = {}) {
    const std::optional<glm::dvec2> pixel = locate(cell);
    if (pixel && width(cell) >= leastWidth && !hiddenByGround(map_, view_, topOf(map_, cell)))
      labels.push_back({kind, *pixel, std::move(text)});
  }

  /// Visits the cells of `rect` that may be in sight and at least `leastWidth` pixels wide.
  template <class Visit>
  void forEachLarge(CellRect rect, double leastWidth, const Visit& visit) const {
    if (rect.empty()) return;
    const Box box = boundsOf(map_, rect);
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

  std::vector<Label> labels;

 private:
  const Map& map_;
  View view_;
  Frustum frustum_{view_};
};

void addMarkers(const Editor& editor, double textPixels, Labeller& labeller) {
  constexpr std::size_t kMostNames = 300;
  constexpr std::size_t kLongestName = 120;
  const Markers& markers = *shownMap(editor).markers;
  std::vector<std::tuple<bool, double, int, double, double>> seen;
  for (int index = 0; index < std::ssize(markers); ++index) {
    if (const std::optional<glm::dvec2> pixel = labeller.locate(markers[index].cell)) {
      seen.emplace_back(editor.open.marker != 0 && editor.open.marker == markers[index].id,
                        labeller.width(markers[index].cell), index, pixel->x, pixel->y);
    }
  }
  const auto end = seen.begin() + static_cast<std::ptrdiff_t>(std::min(seen.size(), kMostNames));
  std::ranges::partial_sort(seen, end, std::greater());
  // Of dots that would cover each other, one is enough.
  const double pitch = textPixels / 3;
  const glm::ivec2 squares = glm::ivec2(glm::dvec2(editor.user.viewport) / pitch) + 1;
  std::vector<bool> taken(end == seen.end() ? 0 : squares.x * squares.y);
  std::for_each(end, seen.end(), [&](const auto& marker) {
    const glm::dvec2 pixel(std::get<3>(marker), std::get<4>(marker));
    const glm::ivec2 square(pixel / pitch);
    if (!taken[(square.y * squares.x) + square.x]) labeller.labels.push_back({Label::Kind::kMarkerDot, pixel});
    taken[(square.y * squares.x) + square.x] = true;
  });
  std::for_each(std::make_reverse_iterator(end), seen.rend(), [&](const auto& marker) {
    const auto& [chosen, width, index, x, y] = marker;
    labeller.labels.push_back({chosen ? Label::Kind::kChosenMarker : Label::Kind::kMarker,
                               {x, y},
                               std::string(headOf(markers[index].name, kLongestName)),
                               markers[index].id});
  });
}

}  // namespace

std::vector<Label> labelsOf(const Editor& editor, double textPixels) {
  const HexGrid& grid = shownMap(editor).grid;
  Labeller labeller(editor);
  if (const auto kind = editor.user.settings.view.as<CellLabels>("labels"); kind != CellLabels::kNone) {
    const double room =
        textPixels *
        (kind == CellLabels::kElevation
             ? 1.5
             : 0.5 * static_cast<double>(fmt::formatted_size("{},{}", grid.shape().width, grid.shape().height)));
    labeller.forEachLarge(grid.bounds(), room, [&](Offset cell) {
      labeller.addIfRoom(Label::Kind::kNumber, cell, room,
                         kind == CellLabels::kElevation ? std::to_string(grid.at(cell).level())
                                                        : fmt::format("{},{}", cell.col, cell.row));
    });
  } else if (const std::optional<HexGrid>& heights = editor.use.preview.heights;
             heights && heights->shape() == grid.shape()) {
    forEachIn(*editor.use.preview.cells, [&](Offset cell) {
      const int change = heights->at(cell).level() - grid.at(cell).level();
      if (change != 0) labeller.addIfRoom(change > 0 ? Label::Kind::kRise : Label::Kind::kFall, cell, 0.8 * textPixels);
    });
  }
  if (const HexCell layers = grid.extent().layers(); layers.river != 0 || layers.roads != 0) {
    labeller.forEachLarge(grid.bounds(), 0.5 * textPixels, [&](Offset cell) {
      if (!problemAt(grid, cell).empty()) labeller.addIfRoom(Label::Kind::kProblem, cell, 0.5 * textPixels);
    });
  }
  if (const auto pixel = labeller.locate(symmetryCentreOf(editor.open));
      pixel && !editor.user.settings.tools.has("symmetry", "none")) {
    labeller.labels.push_back({Label::Kind::kSymmetryCentre, *pixel});
  }
  addMarkers(editor, textPixels, labeller);
  return labeller.labels;
}

}  // namespace hexmap
