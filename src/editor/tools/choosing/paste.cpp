#include "editor/tools/shared_options.h"
#include "editor/tools/tool_table.h"

namespace hexmap {
namespace {

PastePlacement placementOf(const ReadOnlyToolContext& view, const ToolInput& input) {
  return {input.cell, view.clipboard.transform, view.options[kPasteOption]};
}

ToolPreview previewPaste(const ReadOnlyToolContext& view, const ToolInput& input) {
  // The paste preview performs a full paste at every mouse move. Above this many hexes, it shows only a bounding box.
  constexpr int kMostGhostCells = 100'000;
  const Map& map = view.map();
  const CopiedCells& clip = *view.clipboard.clip;
  const PastePlacement placement = placementOf(view, input);
  if (clip.cells.size() > kMostGhostCells)
    return {cellsOnMap(map.grid.shape(), pastedBounds(map.grid.layout(), clip, placement))};
  Result<Map> ghost = paste(map, clip, placement, symmetryOf(view));
  ToolPreview preview{pastedCells(map.grid, clip, placement, symmetryOf(view))};
  if (ghost) {
    preview.ghost = std::move(*ghost);
  } else {
    preview.refusal = ghost.error();
  }
  return preview;
}

std::unique_ptr<Gesture> beginPaste(ToolContext& context, const ToolInput& input) {
  context.edit = {"Paste", [clip = context.clipboard.clip, placement = placementOf(context, input),
                            symmetry = symmetryOf(context)](const Map& map, const Progress& progress) {
                    return paste(map, *clip, placement, symmetry, progress);
                  }};
  return nullptr;
}

}  // namespace

/// The Paste tool must be used only while the clipboard holds something.
Tool pasteTool() {
  return {.id = "paste",
          .name = "Paste",
          .icon = "\uf0ea",
          .hint = "Click the map to put it down, as often as you like.",
          .options = {pasteOption()},
          .lines = {{.buttons = {{"paste.turn-left", "\uf0e2"},
                                 {"paste.turn-right", "\uf01e"},
                                 {"paste.flip-east-west", "\uf07e"},
                                 {"paste.flip-north-south", "\uf07d"}}},
                    {.buttons = {{"cancel", "Done"}}}},
          .preview = previewPaste,
          .begin = beginPaste};
}

}  // namespace hexmap
