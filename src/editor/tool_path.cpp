#include "edit/path_edit.h"
#include "editor/editor.h"
#include "editor/job.h"
#include "hex/shapes.h"
#include "map/route.h"

namespace hexmap {
namespace {

PathKind kindOf(const Editor& editor) {
  return editor.settings.tools.tool == Tool::kRiver ? PathKind::kRiver : PathKind::kRoad;
}

/// The first of the two cells of a route, if one has been clicked.
std::optional<Offset> routeStartOf(const Editor& editor) {
  const bool usable = kindOf(editor) == PathKind::kRoad && editor.routeStart &&
                      editor.document.committed().grid.contains(*editor.routeStart);
  return usable ? editor.routeStart : std::nullopt;
}

/// Builds the road to `to`. It holds a snapshot, so a job can run it.
auto routeBuilder(const Editor& editor, Offset from, Offset to, int mostCells) {
  return
      [=, symmetry = symmetryOf(editor), mask = selectionOf(editor)](Map map, const Progress& progress) -> Result<Map> {
        const std::vector<Offset> route =
            findRoute(map.grid, {from, to, mask->empty() ? nullptr : &*mask, mostCells}, progress);
        if (route.empty()) return failure("No road can get there: cliffs or water are in the way");
        std::vector<Axial> cells(route.size());
        std::ranges::transform(route, cells.begin(), [&](Offset cell) { return toAxial(map.grid.layout(), cell); });
        map.grid = drawPath(map.grid, PathKind::kRoad, cells, symmetry, *mask).grid;
        return map;
      };
}

CellSet cellAndImages(const Editor& editor, Offset cell) {
  const GridShape& shape = editor.document.committed().grid.shape();
  return masked(editor, symmetryOf(editor).spread(shape, std::array{toAxial(shape.layout, cell)}));
}

class PathDrag : public Gesture {
 public:
  explicit PathDrag(Offset start) : start_(start) {}

  Preview update(Editor& editor, Offset cell) override {
    Map map = editor.document.committed();
    const Layout layout = map.grid.layout();
    moved_ = moved_ || cell != start_;
    const std::vector<Axial> further =
        line(cells_.empty() ? toAxial(layout, start_) : cells_.back(), toAxial(layout, cell));
    cells_.insert(cells_.end(), further.begin() + (cells_.empty() ? 0 : 1), further.end());

    // All of it is drawn anew, since where it ends can change which way it flows.
    std::vector<Axial> cells = cells_;
    if (kindOf(editor) == PathKind::kRiver && startsAtMouth(map.grid, start_, cell)) std::ranges::reverse(cells);
    const DrawnPath drawn = drawPath(map.grid, kindOf(editor), cells, symmetryOf(editor), *selectionOf(editor));
    if (!drawn.refusal.empty()) notify(editor, std::string(drawn.refusal));
    map.grid = drawn.grid;
    editor.document.stage(std::move(map));
    return {cellAndImages(editor, cell)};
  }

  void end(Editor& editor) override {
    const bool river = kindOf(editor) == PathKind::kRiver;
    editor.document.commit(river ? "River" : "Road");
    const std::optional<Offset> from = routeStartOf(editor);
    editor.routeStart.reset();
    if (moved_ || !editor.document.map().grid.contains(start_)) return;
    if (river) {
      notify(editor, "Drag from the source downstream");
    } else if (!from) {
      editor.routeStart = start_;
      notify(editor, "Now click where the road should lead");
    } else if (*from != start_) {
      editor.notice = {};
      runEdit(editor, "Road", routeBuilder(editor, *from, start_, RouteSearch().mostCells));
    }
  }

 private:
  Offset start_;
  std::vector<Axial> cells_;
  bool moved_ = false;
};

Preview previewPath(const Editor& editor, ToolInput input) {
  // Further than this is left to the click, which can be cancelled.
  constexpr int kPreviewCells = 40'000;
  if (input.keys.shift) return strokeTool().preview(editor, input);
  const Map& map = editor.document.committed();
  CellSet ends = cellAndImages(editor, input.cell);
  const std::optional<Offset> from = routeStartOf(editor);
  if (!from || !map.grid.contains(input.cell)) return {ends};
  ends.insert(*from);
  const Result<Map> road = routeBuilder(editor, *from, input.cell, kPreviewCells)(map, {});
  if (road) return {.cells = ends, .ghost = *road};
  return {.cells = ends, .refusal = map.grid.bounds().area() <= kPreviewCells ? road.error() : ""};
}

std::unique_ptr<Gesture> beginPath(Editor& editor, ToolInput input) {
  return input.keys.shift ? strokeTool().begin(editor, input) : std::make_unique<PathDrag>(input.cell);
}

}  // namespace

ToolBehaviour pathTool() { return {previewPath, beginPath, true}; }

}  // namespace hexmap
