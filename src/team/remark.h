#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/progress.h"
#include "format/conflicts.h"

namespace hexmap {

inline CellSet cellsAt(std::optional<Offset> cell) { return cell ? CellSet(rectOf(*cell)) : CellSet(); }

/// `cells` must not be empty.
Offset firstOf(const CellSet& cells);

/// The groups of cells that touch one another, at most `most` of them. The last has all that are left.
std::vector<CellSet> patchesOf(const GridShape& shape, const CellSet& cells, std::size_t most,
                               const Progress& progress);

}  // namespace hexmap
