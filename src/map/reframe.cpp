#include "map/reframe.h"

#include "map/game/towns.h"
#include "map/grid_edit.h"
#include "map/members/description.h"

namespace hexmap {
namespace {

FieldCells movedCells(const FieldCells& old, const GridShape& shape, const std::function<Offset(Offset)>& source) {
  const auto valueAt = [&](Offset cell) {
    const Offset from = source(cell);
    return old.contains(from) ? old.at(from) : FieldValue{};
  };
  return old.extent().blank() ? FieldCells(shape) : makeGrid<FieldCells>(shape, valueAt);
}

/// How the hexes of a map move when it is cropped or grown.
struct ResizeTransform {
  CellRect frame;
  GridShape shape;    ///< The map's size and layout after the resize.
  Progress progress;  ///< Progress is reported before each data field, so that the resize can be cancelled there.

  [[nodiscard]] Offset target(Offset old) const { return {old.col - frame.begin.col, old.row - frame.begin.row}; }
  [[nodiscard]] Offset source(Offset cell) const { return {cell.col + frame.begin.col, cell.row + frame.begin.row}; }
  [[nodiscard]] CellSet targets(const CellSet& old) const {
    CellSet cells;
    forEachIn(old, [&](Offset at) {
      if (frame.contains(at)) cells.insert(target(at));
    });
    return cells;
  }
};

void moveConflict(MergeConflict& conflict, const ResizeTransform& move) {
  conflict.cells = move.targets(conflict.cells);
  for (TheirConflictValue& theirs : std::exchange(conflict.theirs, {})) {
    // A merge conflict over a saved view or the traced picture holds a position inside JSON text, which a resize cannot
    // adjust. The other side's value is therefore dropped.
    const bool hasPosition = theirs.path.front() == "views" || theirs.path.front() == "underlay";
    const bool hadCells = !theirs.cells.empty();
    theirs.cells = move.targets(theirs.cells);
    if (!hasPosition && hadCells == !theirs.cells.empty()) conflict.theirs.push_back(std::move(theirs));
  }
}

/// Shifts everything in `value` that has a position on the map, to follow a resize. The grid and the fog are left to
/// the caller.
template <class Value>
void moveWithLand(Value& value, const StructMemberInfo& row, const ResizeTransform& move) {
  if constexpr (kIsA<Value, Shared>) {
    auto moved = *value;
    moveWithLand(moved, row, move);
    if (moved != *value) value = std::move(moved);
  } else if constexpr (HasMemberDescriptions<Value>) {
    forEachMember<Value>([&](const auto& inner) { moveWithLand(value.*inner.pointer, inner, move); });
  } else if constexpr (kIsA<Value, PlacedList>) {
    std::vector<typename Value::value_type> kept;
    for (const auto& item : value) {
      if (move.frame.contains(item.cell)) kept.emplace_back(item).cell = move.target(item.cell);
    }
    for (auto& item : kept) moveWithLand(item, row, move);
    value = std::move(kept);
  } else if constexpr (kIsA<Value, std::vector>) {
    for (auto& item : value) moveWithLand(item, row, move);
  } else if constexpr (kIsA<Value, std::optional>) {
    if (value) moveWithLand(*value, row, move);
  } else if constexpr (std::same_as<Value, FieldCells>) {
    report(move.progress, 0, 1);
    value = movedCells(value, move.shape, [&](Offset cell) { return move.source(cell); });
  } else if constexpr (std::same_as<Value, MergeConflict>) {
    moveConflict(value, move);
  } else if constexpr (std::same_as<Value, glm::dvec2> || std::same_as<Value, glm::dvec3>) {
    if (!row.onGround) return;
    const glm::dvec2 shift = glm::dvec2(move.frame.begin.col, move.frame.begin.row) * cellPitch(move.shape.layout);
    value[0] -= shift.x;
    value[value.length() - 1] -= shift.y;
    value = glm::clamp(value, row.range.min, row.range.max);
  }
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

  constexpr int kFurthest = GeometryStyle::kFurthestOrigin;
  map.style.origin = {std::clamp(map.style.origin.col + frame.begin.col, -kFurthest, kFurthest),
                      std::clamp(map.style.origin.row + frame.begin.row, -kFurthest, kFurthest)};
  GridShape shape = shapeThrough(old.layout(), frame);
  shape.wrap = old.shape().wrap && frame.begin.col == 0 && shape.width == old.shape().width;
  const double shareOfGrid = map.fields->empty() ? 1 : 0.5;
  const ResizeTransform move{frame, shape, partOf(progress, shareOfGrid, 1)};
  const CellSet towns = move.targets(hexesOfSecretTowns(map));
  if (const Fog fog = map.fog; fog.any()) {
    map.fog =
        makeFog(shape, [&](Offset cell) { return !old.contains(move.source(cell)) || fog.hides(move.source(cell)); });
  }
  map.grid = makeGrid(
      shape, [&](Offset cell) { return old.contains(move.source(cell)) ? old.at(move.source(cell)) : fill; },
      partOf(progress, 0, shareOfGrid));
  moveWithLand(map, {}, move);
  report(progress, 1, 1);

  // A road that used to lead off the map needs its other half in the new cell beyond the old edge.
  const CellRect kept{move.target(old.bounds().begin), move.target(old.bounds().end)};
  map.grid =
      joinRoads(map.grid, CellSet(overlap(grown(kept, 1), shape.bounds())) - CellSet(overlap(kept, shape.bounds())));

  // If a crop removes a secret town's marker, the town's remaining houses would become public, so fog must hide them.
  map.fog = setHidden(map.fog, shape, towns.empty() ? towns : towns - hexesOfSecretTowns(map), true);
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
