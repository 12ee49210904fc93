#pragma once

#include <functional>
#include <optional>
#include <span>

#include "base/progress.h"
#include "map/cell_rect.h"

namespace hexmap {

/// Estimates the sum of `measure` over all `pieces` from a random sample. Returns the estimate only if it is clearly
/// over `limit`, and otherwise nothing. `measure` is called from several threads.
std::optional<double> estimateOverLimit(std::span<const CellRect> pieces, double limit,
                                        const std::function<double(CellRect)>& measure, const Progress& progress);

/// Returns a message that suggests a smaller area to export, given that `region` is `excess` times over the size limit.
std::string adviceOnSize(CellRect region, double excess);

}  // namespace hexmap
