#include "map/parallel.h"

#include <atomic>

#include <tbb/parallel_for.h>

// ThreadSanitizer does not see the synchronisation inside the packaged TBB, and is told of it here.
#ifdef HEXMAP_THREAD_SANITIZER
#include <sanitizer/tsan_interface.h>
constexpr auto handOver = __tsan_release;
constexpr auto takeOver = __tsan_acquire;
#else
static void handOver(void* /*baton*/) {}
static void takeOver(void* /*baton*/) {}
#endif

namespace hexmap {

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& body, const Progress& progress) {
  std::atomic<std::size_t> done = 0;
  handOver(&count);
  tbb::parallel_for(tbb::blocked_range<std::size_t>(0, count), [&](const tbb::blocked_range<std::size_t>& range) {
    takeOver(&count);
    report(progress, done.load(), count);
    for (std::size_t index = range.begin(); index != range.end(); ++index) body(index);
    done += range.size();
    handOver(&done);
  });
  takeOver(&done);
  report(progress, 1, 1);
}

}  // namespace hexmap
