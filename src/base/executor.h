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

/// Work that has not begun starts in this order.
enum class Priority : std::uint8_t {
  kHelping,  ///< A share of a `parallelFor`.
  kAwaited,  ///< The user, or their unsaved work, waits for it.
  kBackground,
};

/// Runs all work that is not done on the spot: a `Task`, and the shares of a `parallelFor`.
///
/// Loops deep inside plain functions need it too, so it is not passed around. It serves the thread that made it, for as
/// long as it lives, and its own threads. Where none serves, work is done on the spot.
class Executor {
 public:
  /// Loops are spread over `processors`. With 0 it has no threads, and tasks wait for `runOne`. So they do if the
  /// system gives it none.
  /// Tasks call `pause` whenever they report progress. Without threads, that is the chance to draw a frame.
  explicit Executor(int processors, std::function<void()> pause = {});
  Executor(const Executor&) = delete;
  Executor& operator=(const Executor&) = delete;
  /// Finishes all that has been posted.
  ~Executor();

  /// The one that serves this thread, or null.
  static Executor* current();

  /// `work` must not throw.
  void post(Priority priority, std::function<void()> work);
  /// For whoever has a loop to call. If there are no threads, does the next piece of work and returns true.
  bool runOne();
  void pause() const {
    if (pause_) pause_();
  }
  /// How many threads besides its own a loop should use.
  [[nodiscard]] int helpers() const { return helpers_; }

 private:
  /// Returns false if there was nothing to do. The lock is let go meanwhile.
  bool runNext(std::unique_lock<std::mutex>& lock);
  void serve();

  Executor* outer_;
  std::function<void()> pause_;
  int helpers_ = 0;
  std::mutex mutex_;
  std::condition_variable posted_;
  std::array<std::deque<std::function<void()>>, 3> queues_;
  std::atomic<int> waiting_ = 0;  ///< Pieces of work in the queues.
  int lingering_ = 0;             ///< Threads that are looking out for more without sleeping.
  bool ending_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace hexmap
