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

/// The executor starts waiting work in this order.
enum class TaskPriority : std::uint8_t {
  kHelping,  ///< The work is a share of a `parallelFor`.
  kAwaited,  ///< The user waits for the work, or it saves their changes.
  kBackground,
};

/// The thread pool that runs every `Task` and shares out every `parallelFor`.
///
/// Loops deep inside plain functions need the executor too, so it is not passed around. It serves the thread that made
/// it and its own threads. On a thread that has no executor, work is done at once.
class Executor {
 public:
  /// Loops are spread over `processors`. With 0, or if the system gives it no threads, tasks wait for `runOne`. Tasks
  /// call `pause` whenever they report progress, which without threads is the chance to draw a frame.
  explicit Executor(int processors, std::function<void()> pause = {});
  Executor(const Executor&) = delete;
  Executor& operator=(const Executor&) = delete;
  /// The destructor finishes all the work that has been posted.
  ~Executor();

  /// Returns the executor that serves this thread, or null.
  static Executor* current();

  /// Queues `work` to run on some thread. It must not throw.
  void post(TaskPriority priority, std::function<void()> work);
  /// If the executor has no threads, runs the next piece of work and returns true. The main loop calls this.
  bool runOne();
  void pause() const {
    if (pause_) pause_();
  }
  /// Returns how many threads a loop should use besides its own.
  [[nodiscard]] int helpers() const { return helpers_; }

 private:
  /// Runs the next piece of work with the lock released. Returns false if there was none.
  bool runNext(std::unique_lock<std::mutex>& lock);
  void serve();

  Executor* outer_;
  std::function<void()> pause_;
  int helpers_ = 0;
  std::mutex mutex_;
  std::condition_variable posted_;
  std::array<std::deque<std::function<void()>>, 3> queues_;
  std::atomic<int> waiting_ = 0;  ///< The number of pieces of work in the queues.
  int lingering_ = 0;             ///< The number of idle threads that spin instead of sleeping.
  bool ending_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace hexmap
