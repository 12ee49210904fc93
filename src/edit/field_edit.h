#pragma once

#include "base/progress.h"
#include "map/cell_set.h"
#include "map/game/field.h"
#include "map/map.h"

namespace hexmap {

// These functions take fields and regions by their index. The region that cells call n has the index n - 1.

/// Returns `wanted` if the field at `index` may have that name, or else `wanted` with a number added.
std::string freeFieldName(const Fields& fields, std::size_t index, const std::string& wanted);

/// Appends a field with blank cells and an unused name. It fails if the map has too many fields.
Result<Map> addField(Map map, Field field);
Map replaceField(Map map, int index, Field field);
Map deleteField(Map map, int index);

/// Sets `cells` of a field to `value`, which must be in the field's range.
Map paintField(Map map, int index, const CellSet& cells, int value, const Progress& progress = {});

/// Appends a region with an unused name and colour to a field. It fails if the field has too many regions.
Result<Map> addRegion(Map map, int field);
Map replaceRegion(Map map, int field, int index, Region region);
/// Deletes a region from a field. The region's cells then belong to no region.
Map deleteRegion(Map map, int field, int index, const Progress& progress = {});

/// Says which field and which regions of this map receive the values of a field that is pasted from another map.
struct PastedFieldMapping {
  int index = 0;
  /// This map's region number for each of the other map's. The list is empty for a numeric field.
  std::vector<FieldValue> regions;
};

/// Prepares `map` to receive the values that the field `other` has in `cells`, by adding any missing field of the same
/// name and kind and regions of the same name and colour. A field or region that is withheld from the players matches
/// only a withheld one. Returns nothing if `map` has no such field and needs none, and fails if there is no room.
Result<std::optional<PastedFieldMapping>> mergeField(Map& map, const Field& other, const CellSet& cells);

}  // namespace hexmap
