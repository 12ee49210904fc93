#include "edit/town.h"

#include "edit/marker_edit.h"
#include "editor/tools/aim.h"
#include "editor/tools/shared_options.h"
#include "editor/tools/tool_table.h"

namespace hexmap {
namespace {

constexpr OptionKey<TownSize> kTownSizeOption{"town-size"};

ToolPreview previewTown(const ReadOnlyToolContext& view, const ToolInput& input) {
  const CellSet cells = dabCells(view, input.cell, reachOf(view.options[kTownSizeOption]));
  if (!cells.contains(input.cell)) return {};
  return {.cells = cells, .refusal = view.map().grid.at(input.cell).water > 0 ? "A town needs dry ground" : ""};
}

/// Handles a drag with the Town tool. The new town follows the pointer until the mouse button is released.
class TownDrag : public Gesture {
 public:
  ToolPreview update(ToolContext& context, Offset cell) override {
    cell = context.map().grid.shape().nearestTo(cell);
    ToolPreview preview = previewTown(context, {cell});
    if (preview.cells->empty() || !preview.refusal.empty()) return preview;
    const Result<Map> map =
        foundTown(context.map(), *preview.cells, cell, context.options[kTownSizeOption], symmetryOf(context));
    if (!map) return {.refusal = map.error()};
    context.open.document.stage(*map);
    const Map& staged = context.open.document.map();
    chooseMarker(context.open, (*staged.markers)[*markerAt(staged, cell)].uid);
    return preview;
  }

  void end(ToolContext& context) override {
    if (context.open.document.staging()) context.open.panelRequest = UiShowRequest::kMarker;
    context.open.document.commit("Town");
  }
};

}  // namespace

Tool townTool() {
  const Option size{.id = kTownSizeOption,
                    .initial = "town",
                    .alternatives = {{"village", "Village"}, {"town", "Town"}, {"city", "Walled city"}}};
  return {.id = "town",
          .name = "Town",
          .icon = "\uf1ad",
          .key = "Shift+Y",
          .hint = "Click to found it, with its houses and fields. Then type its name.",
          .options = {size},
          .preview = previewTown,
          .begin = [](ToolContext&, const ToolInput&) { return std::make_unique<TownDrag>(); }};
}

}  // namespace hexmap
