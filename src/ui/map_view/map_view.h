#pragma once

#include "editor/input/input_state.h"
#include "editor/labels.h"
#include "scene/screen.h"
#include "text/label_layout.h"
#include "ui/compat.h"

namespace hexmap {

// The players may be looking at everything that this folder draws, so it is given a `DisplayedMap` and never a tab.

/// The figures that View > Statistics shows.
struct FrameStatistics {
  double frameSeconds = 0;
  DrawCounts counts;
  std::size_t meshBytes = 0;
  std::size_t historyBytes = 0;
  std::size_t processBytes = 0;
  std::string renderer;
};

/// The part of the window that shows the map, and everything that is drawn over the map there.
struct MapView {
  Screen screen;

  // The application sets these members.
  ImTextureID minimap{};
  glm::ivec2 minimapSize{1};
  std::optional<FrameStatistics> statistics;  ///< The statistics are drawn only if they have a value.

  // `layOutLabels` sets these members.
  std::optional<DisplayedMap> shown;  ///< There is no map to show before the first picture.
  std::vector<CellLabel> labels;
  std::vector<PlacedCaption> captions;
  MeasurementLines measurementLines;

  LabelLayout layout;
  ImRect navigatorArea;
};

/// Takes the map to show, and places the labels on it for the frames that follow. Call it once for each picture.
/// Returns where the names of places are, so that a click on a name can find its place.
std::vector<MarkerNameArea> layOutLabels(MapView& view, DisplayedMap shown);

/// What the user has asked for by clicking the compass or the minimap.
struct NavigatorClick {
  bool faceNorth = false;
  std::optional<glm::dvec2> lookAt;  ///< A point of the map, in hex radii.
};

void drawStatusBar(const DisplayedMap& shown);

// These functions need `view.shown` to have a value.
NavigatorClick drawNavigator(MapView& view);
/// Draws the labels, the legend, the messages and the statistics, none of which takes input.
void drawOverMap(const MapView& view);
void drawLabels(const MapView& view, ImDrawList* list);
/// Returns an empty rectangle if there is no legend.
ImRect legendArea(const MapView& view);
void drawLegend(const MapView& view, ImDrawList* list);

}  // namespace hexmap
