#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>

namespace hexmap {

/// A one-time signal that any number of threads can wait for. It replaces `std::latch` and `std::atomic::wait`, which
/// can miss a wake-up with GCC 12 on Windows.
class OneTimeSignal {
 public:
  [[nodiscard]] bool isOpen() const { return open_; }

  void open() {
    const std::scoped_lock lock(mutex_);
    open_ = true;
    opened_.notify_all();
  }

  void wait() {
    std::unique_lock lock(mutex_);
    opened_.wait(lock, [this] { return isOpen(); });
  }

 private:
  std::atomic<bool> open_ = false;
  std::mutex mutex_;
  std::condition_variable opened_;
};

}  // namespace hexmap
