#include "analysis/sight.h"
#include "edit/outline_edit.h"
#include "editor/tools/aim.h"
#include "editor/tools/game/measuring.h"
#include "editor/tools/shared_options.h"
#include "editor/tools/stroke.h"
#include "map/cell_set.h"

namespace hexmap {
namespace {

bool bySight(const ToolView& view, ToolInput input) {
  return view.options.has("fog-mode", "sight") && !input.keys.shift;
}

/// Holds no view, so that a stroke can keep it.
std::function<CellSet(const CellSet&)> sightOf(const ToolView& view) {
  return [map = view.map(), mask = selectionOf(view.open),
          radius = view.options.whole("sight-radius")](const CellSet& eyes) {
    CellSet seen;
    forEachIn(eyes, [&](Offset eye) { seen |= sightFrom(map, eye, radius); });
    return selected(*mask, seen);
  };
}

Effect fogEffect(const ToolView& view, ToolInput input) {
  if (bySight(view, input)) {
    return {
        std::string(kRevealLabel),
        [seen = sightOf(view)](const HexGrid& grid, const CellSet& eyes) { return setHidden(grid, seen(eyes), false); },
        0};
  }
  const bool hide = view.options.has("fog-mode", "hide") != input.keys.shift;
  return {hide ? "Hide" : std::string(kRevealLabel),
          [hide](const HexGrid& grid, const CellSet& cells) { return setHidden(grid, cells, hide); }};
}

Preview previewFog(const ToolView& view, ToolInput input) {
  Preview preview{dabCells(view, input.cell, fogEffect(view, input).radius)};
  // What could be seen from a cell would give away the ground under the fog.
  if (bySight(view, input) && !playersWatch(view.open)) preview.cells = sightOf(view)(*preview.cells);
  return preview;
}

}  // namespace

Tool fogTool() {
  const Option mode{.id = "fog-mode",
                    .kind = OptionKind::kChoice,
                    .initial = "reveal",
                    .alternatives = {{"hide", "Hide"}, {"reveal", "Reveal"}, {"sight", "Reveal by sight"}}};
  Tool tool = withStroke(
      {.id = "fog",
       .name = "Fog",
       .icon = "\uf070",
       .key = "F7",
       .hint = "Drag to hide hexes from the players, or to reveal them. Shift reverses it.",
       .options = {mode, radiusOption({"fog-mode", {"hide", "reveal"}}), sightRadiusOption({"fog-mode", {"sight"}})},
       .lines = {{.buttons = {{"fog.hide", "Hide all"}, {"fog.reveal", "Reveal all"}}},
                 {.buttons = {{"view.players", "Players' view"}, {"view.present", "Present"}}}},
       .forPlayers = true},
      fogEffect);
  tool.preview = previewFog;
  return tool;
}

}  // namespace hexmap
