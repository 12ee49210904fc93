#include "map/reframe.h"

#include "map/grid_edit.h"

namespace hexmap {

namespace {

/// A map that shows nothing of the pattern has no use for its origin, and so can stay a version 1 file.
bool showsPattern(const Map& map) {
  const HexCell layers = map.grid.extent().layers();
  return map.style.irregularity > 0 ||
         layers.plants + layers.farms + layers.buildings + layers.walls + layers.landmark > 0;
}

}  // namespace

GridShape shapeThrough(Layout layout, CellRect frame) {
  const int firstLine = layout.pointy() ? frame.begin.row : frame.begin.col;
  return {frame.width(),
          frame.height(),
          {layout.orientation, shiftOf(layout, firstLine) == 1 ? Stagger::kEven : Stagger::kOdd}};
}

Result<Map> reframe(Map map, CellRect frame, HexCell fill, const Progress& progress) {
  if (const Result<> size = checkMapSize(frame.width(), frame.height()); !size) return std::unexpected(size.error());
  const HexGrid old = map.grid;
  if (frame == old.bounds()) return map;

  if (showsPattern(map)) {
    constexpr int kFurthest = Style::kFurthestOrigin;
    map.style.origin = {std::clamp(map.style.origin.col + frame.begin.col, -kFurthest, kFurthest),
                        std::clamp(map.style.origin.row + frame.begin.row, -kFurthest, kFurthest)};
  }
  const GridShape shape = shapeThrough(old.layout(), frame);
  const auto moved = [&](Offset cell) { return Offset{cell.col - frame.begin.col, cell.row - frame.begin.row}; };
  const auto cellAt = [&](Offset cell) {
    const Offset source{cell.col + frame.begin.col, cell.row + frame.begin.row};
    return old.contains(source) ? old.at(source) : fill;
  };
  map.grid = makeGrid(shape, cellAt, progress);

  // Roads that left the map now reach the cell beyond.
  const CellRect kept{moved(old.bounds().begin), moved(old.bounds().end)};
  map.grid =
      joinRoads(map.grid, CellSet(overlap(grown(kept, 1), shape.bounds())) - CellSet(overlap(kept, shape.bounds())));

  Markers markers;
  for (const Marker& marker : *map.markers) {
    if (frame.contains(marker.cell)) markers.push_back({moved(marker.cell), marker.name, marker.data, marker.id});
  }
  map.markers = std::move(markers);
  return map;
}

}  // namespace hexmap
