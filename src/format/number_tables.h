#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hexmap {

/// A JSON list of lists that contains only the characters of numbers, such as the rows of a layer.
struct NumberTable {
  std::string_view text;
  std::vector<std::string_view> rows;  ///< The text of each row without its brackets, not yet validated.
  std::size_t place = 0;               ///< The offset of the "[]" that replaces this table in the remaining text.
};

/// A JSON text with its large tables of numbers split off. Nearly all of a large map is such tables. simdjson reads at
/// most 4 GiB and needs four times the text's size in memory, so it gets only the remainder.
struct JsonSplitFromTables {
  std::string rest;  ///< The text without the tables, or empty if no table was split off.
  std::vector<NumberTable> tables;
};

/// Splits the large tables of numbers off a JSON text. If they are only a small part of it, nothing is split, since the
/// remainder has to be copied.
JsonSplitFromTables splitOffTables(std::string_view json);

/// Parses a row of exactly `numbers.size()` plain integers into `numbers`. Returns false if the row is anything else.
bool readPlainRow(std::string_view row, std::span<int> numbers);

}  // namespace hexmap
