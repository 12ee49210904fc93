#include "map/parallel.h"

#include <atomic>

#include <tbb/parallel_for.h>

// ThreadSanitizer does not see the synchronisation inside the packaged TBB, and is told of it here.
#ifdef HEXMAP_THREAD_SANITIZER
#include <sanitizer/tsan_interface.h>
constexpr auto kHandOver = __tsan_release;
constexpr auto kTakeOver = __tsan_acquire;
#else
constexpr auto kHandOver = [](void* /*baton*/) {};
constexpr auto kTakeOver = kHandOver;
#endif

namespace hexmap {

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& body, const Progress& progress) {
  std::atomic<std::size_t> done = 0;
  kHandOver(&count);
  tbb::parallel_for(tbb::blocked_range<std::size_t>(0, count), [&](const tbb::blocked_range<std::size_t>& range) {
    kTakeOver(&count);
    report(progress, done.load(), count);
    for (std::size_t index = range.begin(); index != range.end(); ++index) body(index);
    done += range.size();
    kHandOver(&done);
  });
  kTakeOver(&done);
  report(progress, 1, 1);
}

}  // namespace hexmap
