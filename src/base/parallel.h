#pragma once

#include <cstddef>
#include <functional>

#include "base/progress.h"

namespace hexmap {

/// Runs `body` for each index below `count` on all cores, and returns when all are done. If `body` or `progress`
/// throws, the remaining indices are skipped and the exception is rethrown. The calling thread works too, so it never
/// waits for a free pool thread, only for indices that other threads have already begun.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& body, const Progress& progress = {});

}  // namespace hexmap
