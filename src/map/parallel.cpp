#include "map/parallel.h"

#include <atomic>

#include <tbb/parallel_for.h>

namespace hexmap {

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& body, const Progress& progress) {
  // The counter also hands the caller's data to the workers and back in a way that ThreadSanitizer can follow: it
  // does not see the synchronisation inside the packaged TBB.
  std::atomic<std::size_t> done;
  done.store(0, std::memory_order_release);
  tbb::parallel_for(tbb::blocked_range<std::size_t>(0, count), [&](const tbb::blocked_range<std::size_t>& range) {
    report(progress, done.load(std::memory_order_acquire), count);
    for (std::size_t index = range.begin(); index != range.end(); ++index) body(index);
    done.fetch_add(range.size(), std::memory_order_release);
  });
  report(progress, done.load(std::memory_order_acquire) + 1, count + 1);
}

}  // namespace hexmap
