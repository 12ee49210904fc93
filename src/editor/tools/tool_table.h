#pragma once

#include "editor/tools/tool.h"

namespace hexmap {

/// An X macro that lists all tools in toolbar order. Each entry names a toolbar group, and the function that returns
/// the tool's definition.
#define HEXMAP_TOOLS(ROW)            \
  ROW("Ground", brushTool)           \
  ROW("Ground", fillTool)            \
  ROW("Ground", mountainTool)        \
  ROW("Ground", raiseTool)           \
  ROW("Ground", levelTool)           \
  ROW("Ground", smoothTool)          \
  ROW("Ground", roughenTool)         \
  ROW("Ground", rampTool)            \
  ROW("Ground", shapeTool)           \
  ROW("Water and paths", waterTool)  \
  ROW("Water and paths", riverTool)  \
  ROW("Water and paths", roadTool)   \
  ROW("Water and paths", bridgeTool) \
  ROW("Things", plantsTool)          \
  ROW("Things", townTool)            \
  ROW("Things", buildingsTool)       \
  ROW("Things", farmsTool)           \
  ROW("Things", wallsTool)           \
  ROW("Things", landmarkTool)        \
  ROW("Things", structureTool)       \
  ROW("Things", modelTool)           \
  ROW("Game", markerTool)            \
  ROW("Game", letteringTool)         \
  ROW("Game", fogTool)               \
  ROW("Game", rulerTool)             \
  ROW("Game", rangeTool)             \
  ROW("Game", sightTool)             \
  ROW("Helpers", selectTool)         \
  ROW("Helpers", eyedropperTool)     \
  ROW("Helpers", traceTool)

#define HEXMAP_DECLARE(group, function) Tool function();
HEXMAP_TOOLS(HEXMAP_DECLARE)
#undef HEXMAP_DECLARE

Tools builtinTools();

// The Paste and symmetry centre tools are not in the toolbar. A menu command activates them temporarily.
Tool pasteTool();
Tool symmetryCentreTool();

}  // namespace hexmap
