#pragma once

#include <optional>
#include <vector>

#include "base/progress.h"
#include "map/cell_set.h"

namespace hexmap {

inline CellSet cellsAt(std::optional<Offset> cell) { return cell ? CellSet(rectOf(*cell)) : CellSet(); }

/// The first hex of a set, which must not be empty.
Offset firstOf(const CellSet& cells);

/// Splits `cells` into at most `most` connected patches. If there are more, the last patch holds all the remaining
/// cells.
std::vector<CellSet> patchesOf(const GridShape& shape, const CellSet& cells, std::size_t most,
                               const Progress& progress);

}  // namespace hexmap
