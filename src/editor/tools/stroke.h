#pragma once

#include "editor/tools/tool.h"
#include "map/cell_set.h"

namespace hexmap {

/// What a stroke does to each cell, once however long it lingers. It is fixed when the stroke begins.
struct StrokeEffect {
  std::string label;
  std::function<HexGrid(const HexGrid&, const CellSet&)> apply;
  std::optional<int> radius;                           ///< If not the chosen one.
  std::optional<Offset> from;                          ///< Where the first dab starts, if not under the pointer.
  std::function<Map(Map, const CellSet&)> applyToMap;  ///< In place of `apply`, for what needs more than the grid.
  bool reachesAbsent = false;
};

/// Sets one of `kLayers` to `value`, or with Shift erases it.
StrokeEffect layerEffect(std::string_view name, std::string_view layer, int value, ToolInput input);

/// The cell under the pointer, or the nearest on the map.
inline const HexCell& firstCell(const ToolView& view, ToolInput input) {
  return view.map().grid.at(view.map().grid.shape().nearestTo(input.cell));
}

/// Makes `tool` a brush.
Tool withStroke(Tool tool, const std::function<StrokeEffect(const ToolView&, ToolInput)>& effectOf);

// For a tool that is a brush only at times.
ToolPreview previewStroke(const ToolView& view, ToolInput input, const StrokeEffect& effect);
std::unique_ptr<Gesture> beginStroke(ToolInput input, StrokeEffect effect);

}  // namespace hexmap
