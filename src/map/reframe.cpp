#include "map/reframe.h"

#include "map/game/towns.h"
#include "map/grid_edit.h"

namespace hexmap {
namespace {

FieldCells movedCells(const FieldCells& old, const GridShape& shape, const std::function<Offset(Offset)>& source,
                      const Progress& progress = {}) {
  const auto valueAt = [&](Offset cell) {
    const Offset from = source(cell);
    return old.contains(from) ? old.at(from) : FieldValue{};
  };
  return old.extent().blank() ? FieldCells(shape) : makeGrid<FieldCells>(shape, valueAt, progress);
}

}  // namespace

bool showsPattern(const Map& map) {
  const HexCell layers = map.grid.extent().layers();
  return map.style.irregularity > 0 ||
         layers.plants + layers.farms + layers.buildings + layers.walls + layers.landmark + layers.structure > 0;
}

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
  GridShape shape = shapeThrough(old.layout(), frame);
  shape.wrap = old.shape().wrap && frame.begin.col == 0 && shape.width == old.shape().width;
  const auto moved = [&](Offset cell) { return Offset{cell.col - frame.begin.col, cell.row - frame.begin.row}; };
  const auto source = [&](Offset cell) { return Offset{cell.col + frame.begin.col, cell.row + frame.begin.row}; };
  const CellSet oldTowns = hexesOfSecretTowns(map);
  if (const Fog fog = map.fog; fog.any())
    map.fog = makeFog(shape, [&](Offset cell) { return !old.contains(source(cell)) || fog.hides(source(cell)); });
  Fields fields = *map.fields;
  const double parts = 1.0 + static_cast<double>(fields.size());
  map.grid = makeGrid(
      shape, [&](Offset cell) { return old.contains(source(cell)) ? old.at(source(cell)) : fill; },
      partOf(progress, 0, 1 / parts));
  for (int done = 1; Field & field : fields) {
    field.cells = movedCells(field.cells, shape, source, partOf(progress, done / parts, (done + 1) / parts));
    report(progress, ++done, parts);
  }
  map.fields = std::move(fields);

  // Roads that left the map now reach the cell beyond.
  const CellRect kept{moved(old.bounds().begin), moved(old.bounds().end)};
  map.grid =
      joinRoads(map.grid, CellSet(overlap(grown(kept, 1), shape.bounds())) - CellSet(overlap(kept, shape.bounds())));

  Markers markers;
  for (const Marker& marker : *map.markers) {
    if (frame.contains(marker.cell)) markers.emplace_back(marker).cell = moved(marker.cell);
  }
  map.markers = std::move(markers);
  // A secret town whose place is cropped off would leave its houses in the open.
  CellSet towns;
  forEachIn(oldTowns, [&](Offset cell) {
    if (frame.contains(cell)) towns.insert(moved(cell));
  });
  map.fog = setHidden(map.fog, shape, towns.empty() ? towns : towns - hexesOfSecretTowns(map), true);
  map.aids = shifted(*map.aids, -glm::dvec2(frame.begin.col, frame.begin.row) * cellPitch(shape.layout));
  return map;
}

Result<Map> withWrap(Map map, bool wrap) {
  if (map.grid.shape().wrap == wrap) return map;
  map.grid.setWrap(wrap);
  const GridShape shape = map.grid.shape();
  if (const Result<> joins = checkShape(shape); !joins) return std::unexpected(joins.error());
  map.grid = joinRoads(map.grid, cellsOnMap(shape, CellRect{{-1, 0}, {1, shape.height}}));
  Fields fields = *map.fields;
  for (Field& field : fields) field.cells.setWrap(wrap);
  map.fields = std::move(fields);
  return map;
}

Shared<Fields> movedFields(Fields fields, const GridShape& shape, const std::function<Offset(Offset)>& source) {
  for (Field& field : fields) field.cells = movedCells(field.cells, shape, source);
  return fields;
}

}  // namespace hexmap
