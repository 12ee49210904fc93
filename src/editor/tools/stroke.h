#pragma once

#include "editor/tools/tool.h"
#include "map/cell_set.h"

namespace hexmap {

/// What a brush stroke does to each hex. It is fixed when the stroke begins, and is applied only once to each hex.
struct StrokeEffect {
  std::string label;
  std::function<HexGrid(const HexGrid&, const CellSet&)> apply;
  std::optional<int> radius;   ///< The brush's radius, if it is not the size that the user has chosen.
  std::optional<Offset> from;  ///< The hex at which the stroke starts, if it is not the one under the pointer.
  /// A brush effect that changes more of the map than its hex grid, such as the fog of war, sets this instead of
  /// `apply`.
  std::function<Map(Map, const CellSet&)> applyToMap;
  bool reachesAbsent = false;
};

/// Returns a brush effect that sets the hex attribute named `layer` (see `kLayers`) to `value`, or to zero if Shift is
/// down.
StrokeEffect layerEffect(std::string_view name, std::string_view layer, int value, const ToolInput& input);

/// Returns the hex under the pointer, or the nearest hex if the pointer is off the map.
inline const HexCell& firstCell(const ReadOnlyToolContext& view, const ToolInput& input) {
  return view.map().grid.at(view.map().grid.shape().nearestTo(input.cell));
}

/// Makes `tool` a brush that applies an effect to the hexes that it is dragged over.
Tool withStroke(Tool tool, const std::function<StrokeEffect(const ReadOnlyToolContext&, const ToolInput&)>& effectOf);

// A tool that is a brush only in some of its modes calls `previewStroke` and `beginStroke` instead of `withStroke`.
ToolPreview previewStroke(const ReadOnlyToolContext& view, const ToolInput& input, const StrokeEffect& effect);
std::unique_ptr<Gesture> beginStroke(const ToolInput& input, StrokeEffect effect);

}  // namespace hexmap
