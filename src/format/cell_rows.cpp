#include "format/cell_rows.h"

#include <atomic>
#include <cstring>

#include "base/parallel.h"
#include "hex/shapes.h"
#include "map/grid_edit.h"

namespace hexmap {
namespace {

/// The fast path for reading a layer's rows of plain integers. It returns false at anything unusual, and the full JSON
/// parser then reads the rows or reports the error.
bool readPlainTable(const JsonReader& json, const JsonNumberTable& table, const GridShape& shape,
                    const LayerValueLimits& values, const LayerRowCallback& take, const Progress& progress) {
  std::atomic<bool> plain = std::ssize(table.rows) == shape.height;
  parallelFor(blocksOf(shape.bounds(), kChunkSide).height(), [&](std::size_t band) {
    std::vector<int> numbers(shape.width);
    const int first = static_cast<int>(band) * kChunkSide;
    for (int row = first; row < std::min(first + kChunkSide, shape.height) && plain; ++row) {
      const bool read = readPlainRow(table.rows[row], numbers);
      if (const auto [min, max] = std::ranges::minmax(numbers); !read || min < values.min || max > values.max) {
        plain = false;
        return;
      }
      take(row, numbers);
      report(progress, json.shareBefore(table.rows[row]), 1);
    }
  });
  return plain;
}

void readAnyRows(JsonReader& json, JsonValue rows, const GridShape& shape, const LayerValueLimits& values,
                 const LayerRowCallback& take, const Progress& progress) {
  const std::string wide = fmt::format("{} values long", shape.width);
  int count = 0;
  std::vector<int> numbers;
  json.forEachElement(rows, values.what, [&](JsonValue row) {
    if (count == shape.height) json.failValue(row, values.what, fmt::format("{} rows long", shape.height), "longer");
    const std::string what = fmt::format("{}, row {}", values.what, count);
    numbers.clear();
    json.forEachElement(row, what, [&](JsonValue value) {
      const std::optional<std::int64_t> number = JsonReader::wholeNumber(value);
      if (!number || *number < values.min || *number > values.max) {
        json.failValue(value, fmt::format("{}, column {}", what, numbers.size()),
                       fmt::format("{} from {} to {}", values.noun, values.min, values.max));
      }
      if (std::ssize(numbers) == shape.width) json.failValue(value, what, wide, "longer");
      numbers.push_back(static_cast<int>(*number));
    });
    if (std::ssize(numbers) < shape.width) json.failValue(row, what, wide, std::to_string(numbers.size()));
    take(count++, numbers);
    report(progress, count, shape.height);
  });
  if (count < shape.height)
    json.fail(fmt::format("{} has {} rows, but the map has {}", values.what, count, shape.height));
}

/// The text of a number and its comma, padded to a fixed size so that it can be copied without a loop.
struct PaddedNumberText {
  std::array<char, 7> text{};
  std::uint8_t length = 0;
};

}  // namespace

void readRows(JsonReader& json, JsonValue rows, const GridShape& shape, const LayerValueLimits& values,
              const LayerRowCallback& take, const Progress& progress) {
  const JsonNumberTable* table = json.tableOf(rows);
  if (table != nullptr && readPlainTable(json, *table, shape, values, take, progress)) return;
  json.expand(rows,
              [&](JsonReader& reader, JsonValue value) { readAnyRows(reader, value, shape, values, take, progress); });
}

FieldCells readFieldRows(JsonReader& json, JsonValue rows, const GridShape& shape, const LayerValueLimits& values,
                         const Progress& progress) {
  ChunkTreeBuilder<FieldCells> cells(shape);
  const auto take = [&](int row, std::span<const int> numbers) {
    for (int col = 0; col < shape.width; col += kChunkSide) {
      const std::span<const int> run = numbers.subspan(col, std::min(kChunkSide, shape.width - col));
      if (std::ranges::any_of(run, std::identity()))
        std::ranges::transform(run, &cells.at({col, row}), [](int value) { return static_cast<FieldValue>(value); });
    }
  };
  readRows(json, rows, shape, values, take, progress);
  return std::move(cells).finish();
}

void writeRows(CellRect region, int min, int max, const std::function<void(int, std::span<int>)>& fill,
               const ByteSink& sink, const Progress& progress) {
  std::vector<PaddedNumberText> numerals(max - min + 1);
  for (int value = min; value <= max; ++value) {
    PaddedNumberText& numeral = numerals[value - min];
    numeral.length =
        static_cast<std::uint8_t>(fmt::format_to_n(numeral.text.data(), numeral.text.size(), "{},", value).size);
  }
  std::vector<int> values(region.width());
  std::string line(values.size() * sizeof(PaddedNumberText), ' ');
  for (int row = region.begin.row; row < region.end.row; ++row) {
    fill(row, values);
    std::size_t length = 0;
    for (const int value : values) {
      const PaddedNumberText& numeral = numerals[value - min];
      std::memcpy(&line[length], &numeral, sizeof(PaddedNumberText));
      length += numeral.length;
    }
    sink(row == region.begin.row ? "[\n      [" : "],\n      [");
    sink(std::string_view(line).substr(0, length - 1));
    report(progress, row - region.begin.row, region.height());
  }
  sink("]\n    ]");
}

}  // namespace hexmap
