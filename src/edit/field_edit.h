#pragma once

#include "base/progress.h"
#include "map/cell_set.h"
#include "map/game/field.h"
#include "map/map.h"

namespace hexmap {

// These functions edit fields, which are the data layers that a user adds to a map. They take fields and regions by
// index. A cell value of n refers to the region with the index n - 1.

/// Returns an available name for the data layer (field) at `index`: `wanted` itself, or `wanted` with a number
/// appended.
std::string freeFieldName(const Fields& fields, std::size_t index, const std::string& wanted);

/// Adds a blank data layer (field) to the map, and numbers its name if that is taken. Fails if the map has too many
/// fields.
Result<Map> addField(Map map, Field field);
Map replaceField(Map map, int index, Field field);
Map deleteField(Map map, int index);

/// Sets a data layer (field) to `value` on `cells`. The value must be in the field's range.
Map paintField(Map map, int index, const CellSet& cells, int value, const Progress& progress = {});

/// Adds a region with an unused name and colour to a data layer (field). Fails if the field has too many regions.
Result<Map> addRegion(Map map, int field);
Map replaceRegion(Map map, int field, int index, Region region);
/// Deletes a region from a data layer (field). The region's cells then belong to no region.
Map deleteRegion(Map map, int field, int index, const Progress& progress = {});

/// Says which data layer (field) and which regions of the target map receive the values of a pasted field.
struct PastedFieldMapping {
  int index = 0;
  /// For each region number of the source map, the region number in the target map. It is empty for a numeric data
  /// layer.
  std::vector<FieldValue> regions;
};

/// Prepares `map` for pasting the values that the data layer (field) `other` has in `cells`. It adds a field of the
/// same name and kind, and regions of the same name and colour, where those are missing. A field or region that is
/// hidden from the players matches only another hidden one. Returns nothing if `map` has no such field and all the
/// values are 0. Fails if there would be too many fields or regions.
Result<std::optional<PastedFieldMapping>> mergeField(Map& map, const Field& other, const CellSet& cells);

}  // namespace hexmap
