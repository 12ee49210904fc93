#pragma once

#include <random>
#include <string>

#include "base/options.h"
#include "map/map.h"
#include "map/members/uids.h"
#include "platform/system.h"

namespace hexmap::test {

using Random = std::mt19937;

/// Both ends included.
inline int between(Random& random, int least, int greatest) {
  return std::uniform_int_distribution(least, greatest)(random);
}
inline double within(Random& random, double least, double greatest) {
  return std::uniform_real_distribution(least, greatest)(random);
}
inline Offset cellIn(Random& random, CellRect rect) {
  return {between(random, rect.begin.col, rect.end.col - 1), between(random, rect.begin.row, rect.end.row - 1)};
}

inline constexpr std::array<Layout, 4> kLayouts{{{Orientation::kPointy, Stagger::kOdd},
                                                 {Orientation::kPointy, Stagger::kEven},
                                                 {Orientation::kFlat, Stagger::kOdd},
                                                 {Orientation::kFlat, Stagger::kEven}}};

/// Any layout, size up to `longestSide`, style, colours and heights. The other layers are empty.
Map randomTerrain(Random& random, int longestSide);

/// The same, with any values in every layer, awkward names, markers and properties.
Map randomMap(Random& random, int longestSide);

/// The map must have one.
inline Offset existingCell(Random& random, const Map& map) {
  for (;;) {
    if (const Offset cell = cellIn(random, map.grid.bounds()); map.grid.at(cell).absent == 0) return cell;
  }
}

/// Differs from `map` in all that its players may not know, and in nothing else.
Map withOtherSecrets(Map map, Random& random);

/// Cuts out any cells but one, and may make it wrap.
Map withRandomShape(Map map, Random& random);

/// A `randomMap` of any shape, with fog, fields, places with secrets, and any rules.
Map randomGame(Random& random, int longestSide);

/// Hills with about as many slopes as `tests/data/rolling_80x60.hexmap`.
Map rollingMap(int width, int height);

/// `map` with one cell replaced.
Map withCell(Map map, Offset at, HexCell cell);

/// `map` with those hexes hidden from the players, or revealed.
Map withHidden(Map map, const CellSet& cells, bool hidden = true);
CellSet hiddenHexesOf(const Map& map);

/// Throws if it cannot be read.
Map mapFromFile(const Path& path);
Map dataMap(const std::string& name);
Path dataPath(const std::string& name);

/// As saved.
std::string bytesOf(const Map& map);

/// A file as it would be without its uids, and with that number as its version. Old releases wrote it so.
std::string asOldFile(std::string file, int version = 2);

/// The items of a list with empty uids, for comparing them with items that a test spells out.
template <class List>
std::vector<typename List::value_type> withoutUids(const List& list) {
  std::vector<typename List::value_type> items(list.begin(), list.end());
  for (auto& item : items) item.uid = {};
  return items;
}

/// Any valid values, with the limits of a range as likely as all else. Pairs and colours stay as they start.
Options randomOptions(const OptionDeclarations& rows, Random& random);

}  // namespace hexmap::test
