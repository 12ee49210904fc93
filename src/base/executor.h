#pragma once

#include <array>
#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace hexmap {

/// The thread pool starts queued work in the order of these priorities.
enum class TaskPriority : std::uint8_t {
  kHelping,  ///< The work is one thread's part of a `parallelFor` loop.
  kAwaited,  ///< The user is waiting for the work, or the work saves the user's changes.
  kBackground,
};

/// The thread pool that runs every `Task` and every `parallelFor` loop. Deeply nested code needs the pool too, so it is
/// found through a thread-local pointer, which is set on the thread that created the pool and on the pool's own
/// threads. Any other thread does its work synchronously.
class Executor {
 public:
  /// Creates a thread pool that spreads parallel loops over `processors` cores. With 0, or if the system grants no
  /// threads, tasks stay queued until `runOne` is called. Tasks call `pause` whenever they report progress, which lets
  /// a single-threaded program draw a frame.
  explicit Executor(int processors, std::function<void()> pause = {});
  Executor(const Executor&) = delete;
  Executor& operator=(const Executor&) = delete;
  /// Destroying the thread pool finishes all queued work first.
  ~Executor();

  /// Returns the thread pool that the calling thread created or belongs to, or null.
  static Executor* current();

  /// Queues `work` to run on the thread pool. `work` must not throw.
  void post(TaskPriority priority, std::function<void()> work);
  /// If the thread pool has no threads, runs the next queued work item and returns true. The main loop calls this.
  bool runOne();
  void pause() const {
    if (pause_) pause_();
  }
  /// Returns how many pool threads a parallel loop should use besides the calling thread.
  [[nodiscard]] int helpers() const { return helpers_; }

 private:
  /// Runs the next queued work item with the mutex unlocked. Returns false if nothing was queued.
  bool runNext(std::unique_lock<std::mutex>& lock);
  void serve();

  Executor* outer_;
  std::function<void()> pause_;
  int helpers_ = 0;
  std::mutex mutex_;
  std::condition_variable posted_;
  std::array<std::deque<std::function<void()>>, 3> queues_;
  std::atomic<int> waiting_ = 0;  ///< The number of queued work items.
  int lingering_ = 0;             ///< The number of idle threads that spin instead of sleeping.
  bool ending_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace hexmap
