#include "analysis/sight.h"
#include "editor/tools/aim.h"
#include "editor/tools/game/measuring.h"
#include "editor/tools/shared_options.h"
#include "editor/tools/stroke.h"
#include "map/cell_set.h"

namespace hexmap {
namespace {

enum class FogToolMode : std::uint8_t { kHide, kReveal, kSight };
constexpr OptionKey<FogToolMode> kFogModeOption{"fog-mode"};

bool bySight(const ReadOnlyToolContext& view, const ToolInput& input) {
  return view.options[kFogModeOption] == FogToolMode::kSight && !input.keys.shift;
}

/// Returns a function that finds the hexes visible from a set of observer hexes. It holds a copy of the map, so it
/// stays valid throughout a brush stroke.
std::function<CellSet(const CellSet&)> sightOf(const ReadOnlyToolContext& view) {
  return [map = view.map(), mask = selectionOf(view.open),
          radius = view.options[kSightRadiusOption]](const CellSet& eyes) {
    CellSet seen;
    forEachIn(eyes, [&](Offset eye) { seen |= sightFrom(map, eye, radius); });
    return selected(*mask, seen);
  };
}

StrokeEffect fogEffect(const ReadOnlyToolContext& view, const ToolInput& input) {
  const bool sight = bySight(view, input);
  const bool hide = !sight && (view.options[kFogModeOption] == FogToolMode::kHide) != input.keys.shift;
  const auto apply = [=, seen = sightOf(view)](Map map, const CellSet& cells) {
    map.fog = setHidden(map.fog, map.grid.shape(), sight ? seen(cells) : cells, hide);
    return map;
  };
  return {.label = hide ? "Hide" : "Reveal", .radius = sight ? std::optional(0) : std::nullopt, .applyToMap = apply};
}

ToolPreview previewFog(const ReadOnlyToolContext& view, const ToolInput& input) {
  ToolPreview preview{dabCells(view, input.cell, fogEffect(view, input).radius)};
  // In the players' view, the Fog tool does not preview the line of sight, which would give away the terrain under the
  // fog of war.
  if (bySight(view, input) && !playersWatch(view.open)) preview.cells = sightOf(view)(*preview.cells);
  return preview;
}

}  // namespace

Tool fogTool() {
  const Option mode{.id = kFogModeOption,
                    .initial = "reveal",
                    .alternatives = {{"hide", "Hide"}, {"reveal", "Reveal"}, {"sight", "Reveal by sight"}}};
  Tool tool = withStroke({.id = "fog",
                          .name = "Fog",
                          .icon = "\uf070",
                          .key = "F7",
                          .hint = "Drag to hide hexes from the players, or to reveal them. Shift reverses it.",
                          .options = {mode, radiusOption({kFogModeOption, {FogToolMode::kHide, FogToolMode::kReveal}}),
                                      sightRadiusOption({kFogModeOption, {FogToolMode::kSight}})},
                          .lines = {{.buttons = {{"fog.hide", "Hide all"}, {"fog.reveal", "Reveal all"}}},
                                    {.buttons = {{"view.players", "Players' view"}, {"view.present", "Present"}}}},
                          .forPlayers = true},
                         fogEffect);
  tool.preview = previewFog;
  return tool;
}

}  // namespace hexmap
