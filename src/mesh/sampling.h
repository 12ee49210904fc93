#pragma once

#include <functional>
#include <optional>
#include <span>

#include "base/progress.h"
#include "map/cell_rect.h"

namespace hexmap {

/// Measures a sample of `pieces`, and gives an estimate of the sum over all of them if that is over `limit` beyond
/// doubt. Gives nothing if only measuring them all can tell. `measure` is called on all cores.
std::optional<double> estimateOverLimit(std::span<const CellRect> pieces, double limit,
                                        const std::function<double(CellRect)>& measure, const Progress& progress);

/// Says how much of `region` would fit, given that all of it is `excess` times too much.
std::string adviceOnSize(CellRect region, double excess);

}  // namespace hexmap
