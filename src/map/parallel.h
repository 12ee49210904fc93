#pragma once

#include <cstddef>
#include <functional>

#include "map/progress.h"

namespace hexmap {

/// Runs `body` for each index below `count` on all cores, and returns when all are done. If a body or `progress`
/// throws, the remaining indices are skipped and the exception is passed on.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& body, const Progress& progress = {});

}  // namespace hexmap
