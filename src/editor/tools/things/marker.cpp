#include "edit/marker_edit.h"
#include "editor/tools/aim.h"
#include "editor/tools/shared_options.h"
#include "editor/tools/tool_table.h"

namespace hexmap {
namespace {

CellSet markerCells(const ToolView& view, Offset cell) { return masked(view, sweptCells(view, cell, cell, 0)); }

/// Drags the marker that was pressed, or a new one.
class MarkerDrag : public Gesture {
 public:
  MarkerDrag(const Map& map, ToolInput input)
      : existing_(input.marker != 0 ? indexOfMarker(map, input.marker) : markerAt(map, input.cell)) {}

  Preview update(ToolContext& context, Offset cell) override {
    const Map& before = context.map();
    cell = clamped(cell, before.grid.bounds());
    const CellSet cells = markerCells(context, cell);
    if (!cells.contains(cell)) return {};
    const Result<Map> map =
        existing_ ? moveMarker(before, *existing_, cell, symmetryOf(context)) : placeMarkers(before, cells);
    if (!map) return {.refusal = map.error()};
    context.open.document.stage(*map);
    const Map& staged = context.open.document.map();
    context.open.marker = (*staged.markers)[existing_ ? *existing_ : *markerAt(staged, cell)].id;
    return {cells};
  }

  void end(ToolContext& context) override {
    context.open.nameMarker = !existing_ && context.open.document.staging();
    context.open.document.commit(existing_ ? "Move marker" : "Place marker");
  }

 private:
  std::optional<int> existing_;
};

}  // namespace

Tool markerTool() {
  constexpr std::string_view kHint = "Click to place a marker, or drag one to move it.";
  return {.id = "marker",
          .name = "Marker",
          .icon = "\uf041",
          .key = "K",
          .hint = kHint,
          .lines = {{kHint}},
          .takesMarkers = true,
          .preview = [](const ToolView& view, ToolInput input) { return Preview{markerCells(view, input.cell)}; },
          .begin = [](ToolContext& context,
                      ToolInput input) { return std::make_unique<MarkerDrag>(context.map(), input); }};
}

}  // namespace hexmap
