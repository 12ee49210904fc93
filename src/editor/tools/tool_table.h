#pragma once

#include "editor/tools/tool.h"

namespace hexmap {

/// The toolbox, in its order. Each row names the function, in a file of its own, that gives the tool.
#define HEXMAP_TOOLS(ROW) \
  ROW(brushTool)          \
  ROW(fillTool)           \
  ROW(raiseTool)          \
  ROW(levelTool)          \
  ROW(smoothTool)         \
  ROW(roughenTool)        \
  ROW(rampTool)           \
  ROW(selectTool)         \
  ROW(markerTool)         \
  ROW(eyedropperTool)     \
  ROW(waterTool)          \
  ROW(riverTool)          \
  ROW(roadTool)           \
  ROW(plantsTool)         \
  ROW(farmsTool)          \
  ROW(buildingsTool)      \
  ROW(wallsTool)          \
  ROW(landmarkTool)       \
  ROW(shapeTool)          \
  ROW(letteringTool)      \
  ROW(fogTool)            \
  ROW(rulerTool)          \
  ROW(rangeTool)          \
  ROW(sightTool)

#define HEXMAP_DECLARE(function) Tool function();
HEXMAP_TOOLS(HEXMAP_DECLARE)
#undef HEXMAP_DECLARE

Tools builtinTools();

// These are not in the toolbox: a command has them take over from the chosen tool for a while.
Tool pasteTool();
Tool symmetryCentreTool();

}  // namespace hexmap
