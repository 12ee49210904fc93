#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hexmap {

/// A JSON array of arrays that contains only the characters of numbers, such as a map layer's per-hex values.
struct JsonNumberTable {
  std::string_view text;
  /// The text of each inner JSON array, without its brackets and not yet validated.
  std::vector<std::string_view> rows;
  std::size_t place = 0;  ///< The offset of this table's "[]" placeholder in `JsonSplitFromTables::rest`.
};

/// A JSON text with its large arrays of numbers cut out. Nearly all of a large map file is such arrays. simdjson reads
/// at most 4 GiB and needs four times the text's size in memory, so it gets only the remainder.
struct JsonSplitFromTables {
  std::string rest;  ///< The JSON text with "[]" in place of each large array of numbers, or empty if none was cut out.
  std::vector<JsonNumberTable> tables;
};

/// Cuts the large arrays of numbers out of a JSON text. If they are only a small part of it, nothing is cut, because
/// the remaining text would have to be copied.
JsonSplitFromTables splitOffTables(std::string_view json);

/// Parses exactly `numbers.size()` comma-separated integers from `row`. Returns false if it holds anything else.
bool readPlainRow(std::string_view row, std::span<int> numbers);

}  // namespace hexmap
