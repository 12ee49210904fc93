#pragma once

#include "base/progress.h"
#include "map/cell_set.h"
#include "map/game/field.h"
#include "map/map.h"

namespace hexmap {

// Fields and regions are given by their index. Region n has the index n - 1.

/// `wanted`, or if that cannot be the name of the field at `index`, the same with a number.
std::string freeFieldName(const Fields& fields, std::size_t index, const std::string& wanted);

/// Appends it with blank cells and a free name, if there is room.
Result<Map> addField(Map map, Field field);
Map replaceField(Map map, int index, Field field);
Map deleteField(Map map, int index);

/// `value` must be one that the field can hold.
Map paintField(Map map, int index, const CellSet& cells, int value, const Progress& progress = {});

/// Appends one with a colour and a name of its own, if there is room.
Result<Map> addRegion(Map map, int field);
Map replaceRegion(Map map, int field, int index, Region region);
/// Its cells are then in no region.
Map deleteRegion(Map map, int field, int index, const Progress& progress = {});

/// Where the values of another map's field go.
struct FieldMerge {
  int index = 0;
  std::vector<FieldValue> regions;  ///< For each of the other's numbers. Empty for a field of numbers.
};

/// Adds to `map` what it needs to take the values that `other` has in `cells`: a field of the same name and kind, and
/// regions of the same name and colour. What is withheld from the players matches only what is withheld. Nothing if
/// `map` has no such field and needs none. Fails if there is no room.
Result<std::optional<FieldMerge>> mergeField(Map& map, const Field& other, const CellSet& cells);

}  // namespace hexmap
