#pragma once

#include <cstddef>
#include <functional>

#include "base/progress.h"

namespace hexmap {

/// Runs `body` for each index below `count` on all cores, and returns when all are done. If a body or `progress`
/// throws, the remaining indices are skipped and the exception is passed on.
///
/// The calling thread takes part, so it never waits for a worker to come free: only for the last few indices that
/// others have begun.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& body, const Progress& progress = {});

}  // namespace hexmap
