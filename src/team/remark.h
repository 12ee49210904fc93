#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/progress.h"
#include "map/cell_set.h"

namespace hexmap {

/// Something that differs, or that is in conflict.
struct Remark {
  std::string text;
  CellSet cells;  ///< Empty unless it is at some place.
};

inline CellSet cellsAt(std::optional<Offset> cell) { return cell ? CellSet(rectOf(*cell)) : CellSet(); }

/// `cells` must not be empty.
Offset firstOf(const CellSet& cells);

/// The groups of cells that touch one another, at most `most` of them. The last has all that are left.
std::vector<CellSet> patchesOf(const GridShape& shape, const CellSet& cells, std::size_t most,
                               const Progress& progress);

}  // namespace hexmap
