#pragma once

#include "base/bytes.h"
#include "base/progress.h"
#include "format/json_reader.h"
#include "map/cell_rect.h"
#include "map/game/field.h"
#include "map/grid_shape.h"

namespace hexmap {

// The rows of numbers that hold a layer or a field.

/// Which numbers are allowed, and what to call them in a message.
struct RowValues {
  std::string what;
  int min;
  int max;
  std::string_view noun = "a whole number";
};

/// Is given each row, in range and of the map's width. Rows of different chunks may come at once, on several threads.
using TakeRow = std::function<void(int row, std::span<const int> values)>;

void readRows(JsonReader& json, JsonValue rows, const GridShape& shape, const RowValues& values, const TakeRow& take,
              const Progress& progress);

/// Reads the rows of a field, or of the fog.
FieldCells readFieldRows(JsonReader& json, JsonValue rows, const GridShape& shape, const RowValues& values,
                         const Progress& progress);

/// Writes a list with a line for each row of `region`. `fill` gives the values of one.
void writeRows(CellRect region, int min, int max, const std::function<void(int row, std::span<int> values)>& fill,
               const Sink& sink, const Progress& progress);

}  // namespace hexmap
