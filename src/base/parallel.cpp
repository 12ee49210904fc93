#include "base/parallel.h"

#include <algorithm>
#include <exception>
#include <memory>
#include <utility>

#include "base/executor.h"
#include "base/gate.h"

namespace hexmap {
namespace {

/// The state that the threads of one `parallelFor` share. A helper thread that starts after the call has returned finds
/// no indices left, and touches nothing else.
struct ParallelLoop {
  std::size_t count;
  std::size_t batch;
  const std::function<void(std::size_t)>& body;
  const Progress& progress;
  std::atomic<std::size_t> next = 0;
  std::atomic<std::size_t> done = 0;
  std::atomic<bool> failed = false;
  std::exception_ptr error;
  OneTimeSignal finished;

  void work() {
    for (std::size_t first = 0; (first = next.fetch_add(batch)) < count;) {
      const std::size_t end = std::min(count, first + batch);
      try {
        if (!failed) report(progress, done.load(), count);
        for (std::size_t index = first; index < end && !failed; ++index) body(index);
      } catch (...) {
        if (!failed.exchange(true)) error = std::current_exception();
      }
      if (done.fetch_add(end - first) + (end - first) == count) finished.open();
    }
  }
};

}  // namespace

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& body, const Progress& progress) {
  constexpr std::size_t kBatchesPerThread = 64;
  Executor* executor = Executor::current();
  const std::size_t threads = std::clamp<std::size_t>(count, 1, executor != nullptr ? executor->helpers() + 1 : 1);
  const auto loop = std::make_shared<ParallelLoop>(count, 1 + (count / (threads * kBatchesPerThread)), body, progress);
  try {
    for (std::size_t helper = 1; helper < threads; ++helper)
      executor->post(TaskPriority::kHelping, [loop] { loop->work(); });
  } catch (const std::bad_alloc&) {
    // Pool threads that have joined this loop use the caller's stack frame, so the exception is stored and rethrown
    // later.
    if (!loop->failed.exchange(true)) loop->error = std::current_exception();
  }
  loop->work();
  // The calling thread spins before it sleeps, since a short parallel loop often ends sooner than a sleeping thread can
  // wake.
  for (int turn = 0; turn < 500 && loop->done != count; ++turn) std::this_thread::yield();
  if (loop->done != count) loop->finished.wait();
  if (const std::exception_ptr error = std::exchange(loop->error, nullptr)) std::rethrow_exception(error);
  report(progress, 1, 1);
}

}  // namespace hexmap
