#pragma once

#include "base/bytes.h"
#include "base/progress.h"
#include "format/json_reader.h"
#include "map/cell_rect.h"
#include "map/game/field.h"
#include "map/grid_shape.h"

namespace hexmap {

// Reads and writes the per-hex values in a `.hexmap` file, which are JSON arrays with one array for each row of the
// map.

/// The range of per-hex values allowed in a layer or data field being loaded, and its wording in error messages.
struct LayerValueLimits {
  std::string what;
  int min;
  int max;
  std::string_view noun = "a whole number";
};

/// A callback that receives a layer's validated values for one row of the map. Rows in different chunks may arrive at
/// once, on several threads.
using LayerRowCallback = std::function<void(int row, std::span<const int> values)>;

void readRows(JsonReader& json, JsonValue rows, const GridShape& shape, const LayerValueLimits& values,
              const LayerRowCallback& take, const Progress& progress);

/// Reads the per-hex values of a data field, or of the fog of war, from a JSON array of rows.
FieldCells readFieldRows(JsonReader& json, JsonValue rows, const GridShape& shape, const LayerValueLimits& values,
                         const Progress& progress);

/// Writes per-hex values as a JSON array, with a line for each map row in `region`. `fill` supplies each row's values.
void writeRows(CellRect region, int min, int max, const std::function<void(int row, std::span<int> values)>& fill,
               const ByteSink& sink, const Progress& progress);

}  // namespace hexmap
