#pragma once

#include <string>
#include <string_view>
#include <vector>

// Files of other programs, built from their descriptions.

namespace hexmap::test {

/// A Hex Map tutorial save of blank cells, which a test can change.
struct CatlikeFile {
  explicit CatlikeFile(int fileVersion, int columns = 3, int rows = 2);

  /// `z` counts rows from the south.
  unsigned char& byte(int x, int z, int field);
  void addUnit(int axialX, int z, float heading);
  [[nodiscard]] std::string bytes() const;

  int version;
  int width;
  int height;
  int cellBytes;
  bool wraps = false;
  std::vector<unsigned char> cells;
  int unitCount = 0;
  std::string units;
};

/// Uses every kind of line.
inline constexpr std::string_view kSampleBoard = R"(# A board
size 3 2
option exit_roads_to_pavement true
hex 0101 2 "water:3;rapids:1" "Grass"
hex 0201 0 "road:1;woods:2;foliage_elev:2" ""
hex 0301 0 "pavement:1;building:4:6" "mars"
hex 0102 -1 "water:0" ""
hex 0202 0 "road:1:72" "desert"
hex 0302 1 "planted_fields:1;none:0" "\"
tag "Urban # not a comment"
description "A test"
note 0302 "Farm"
end
)";

}  // namespace hexmap::test
