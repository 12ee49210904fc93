#pragma once

#include "base/bytes.h"
#include "base/progress.h"
#include "format/json_reader.h"
#include "map/cell_rect.h"
#include "map/game/field.h"
#include "map/grid_shape.h"

namespace hexmap {

// Reads and writes the JSON rows of numbers in which a file stores a layer or a field.

/// The range of numbers that a row may hold, and their name in error messages.
struct AllowedRowValues {
  std::string what;
  int min;
  int max;
  std::string_view noun = "a whole number";
};

/// A callback that gets each validated row of a layer. Rows in different chunks may arrive at once, on several threads.
using TakeRow = std::function<void(int row, std::span<const int> values)>;

void readRows(JsonReader& json, JsonValue rows, const GridShape& shape, const AllowedRowValues& values,
              const TakeRow& take, const Progress& progress);

/// Reads the rows of a field, or of the fog.
FieldCells readFieldRows(JsonReader& json, JsonValue rows, const GridShape& shape, const AllowedRowValues& values,
                         const Progress& progress);

/// Writes a JSON list with one line for each row of `region`. The callback `fill` supplies the values of a row.
void writeRows(CellRect region, int min, int max, const std::function<void(int row, std::span<int> values)>& fill,
               const Sink& sink, const Progress& progress);

}  // namespace hexmap
