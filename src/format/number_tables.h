#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hexmap {

/// A JSON list of lists that, by their characters, hold only numbers.
struct NumberTable {
  std::string_view text;
  std::vector<std::string_view> rows;  ///< Without their brackets, and not yet checked.
  std::size_t place = 0;               ///< Of the "[]" that stands for it in the rest.
};

/// A JSON text in two parts. Nearly all of a large map is its tables. The JSON parser takes at most 4 GiB, and needs
/// four times a text's size in memory, so it is given only the rest.
struct SplitText {
  std::string rest;  ///< Empty if there are no tables.
  std::vector<NumberTable> tables;
};

/// Small tables stay where they are. So do all if they are a small part of the text, since the rest is a copy.
SplitText splitOffTables(std::string_view json);

/// Fills `numbers` from a row of just that many plain whole numbers, and returns whether it was one.
bool readPlainRow(std::string_view row, std::span<int> numbers);

}  // namespace hexmap
