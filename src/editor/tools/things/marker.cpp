#include "edit/marker_edit.h"
#include "editor/tools/aim.h"
#include "editor/tools/shared_options.h"
#include "editor/tools/tool_table.h"

namespace hexmap {
namespace {

constexpr OptionKey<LetterStyle> kLetterStyleOption{"letter-style"};

/// Handles dragging a map marker: either an existing one, or a new one that the mouse press has added.
class MarkerDrag : public Gesture {
 public:
  MarkerDrag(std::optional<int> existing, MarkerDetails details) : existing_(existing), details_(std::move(details)) {}

  ToolPreview update(ToolContext& context, Offset cell) override {
    const Map& before = context.map();
    cell = before.grid.shape().nearestTo(cell);
    const CellSet cells = dabCells(context, cell, 0);
    if (!cells.contains(cell)) return {};
    const Result<Map> map =
        existing_ ? moveMarker(before, *existing_, cell, symmetryOf(context)) : placeMarkers(before, cells, details_);
    if (!map) return {.refusal = map.error()};
    context.open.document.stage(*map);
    const Map& staged = context.open.document.map();
    chooseMarker(context.open, (*staged.markers)[existing_ ? *existing_ : *markerAt(staged, cell)].uid);
    return {cells};
  }

  void end(ToolContext& context) override {
    if (!existing_ && context.open.document.staging()) context.open.panelRequest = UiShowRequest::kMarker;
    context.open.document.commit(existing_ ? "Move place" : "Add place");
  }

 private:
  std::optional<int> existing_;
  MarkerDetails details_;
};

/// Makes `tool` add map markers with the properties from `detailsOf`, and move or select existing markers.
Tool placing(Tool tool, MarkerDetails (*detailsOf)(const Options&)) {
  tool.takesMarkers = true;
  tool.preview = [](const ReadOnlyToolContext& view, const ToolInput& input) {
    return ToolPreview{dabCells(view, input.cell, 0)};
  };
  tool.begin = [detailsOf](ToolContext& context, const ToolInput& input) -> std::unique_ptr<Gesture> {
    const Map& map = context.map();
    const std::optional<int> existing =
        !input.marker.empty() ? map.markers->indexOf(input.marker) : markerAt(map, input.cell);
    if (!existing || !input.keys.shift) return std::make_unique<MarkerDrag>(existing, detailsOf(context.options));
    toggleMarker(context.open, (*map.markers)[*existing].uid);
    return nullptr;
  };
  return tool;
}

}  // namespace

Tool markerTool() {
  return placing({.id = "marker",
                  .name = "Place",
                  .icon = "\uf041",
                  .key = "K",
                  .hint = "Click to name a place, or drag one to move it. Shift+click chooses several."},
                 [](const Options&) { return MarkerDetails(); });
}

Tool letteringTool() {
  const Option style{.id = kLetterStyleOption,
                     .label = "New names",
                     .initial = "land",
                     .alternatives = {{"land", "Land"}, {"water", "Water"}, {"wild", "Wild"}, {"plain", "Plain"}}};
  return placing(
      {.id = "lettering",
       .name = "Lettering",
       .icon = "\uf031",
       .key = "F2",
       .hint = "Click to name a sea, a forest or a land, without a pin. Drag a name to move it.",
       .options = {style}},
      [](const Options& options) { return MarkerDetails{.lettering = LabelLettering{options[kLetterStyleOption]}}; });
}

}  // namespace hexmap
