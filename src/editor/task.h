#pragma once

#include <atomic>
#include <chrono>
#include <future>
#include <optional>
#include <thread>
#include <utility>

#include "map/progress.h"

namespace hexmap {

/// Work on a thread of its own, with progress and cancellation. Destroying it cancels it and waits.
template <class T>
class Task {
 public:
  /// `wake` is called on that thread once the result is ready.
  Task(std::function<T(const Progress&)> work, std::function<void()> wake) : result_(promise_.get_future()) {
    const auto body = [this, work = std::move(work), wake = std::move(wake)](const std::stop_token& stop) {
      run(work, stop);
      wake();
    };
    try {
      thread_ = std::jthread(body);
    } catch (const std::system_error&) {
      // The system has no thread to spare.
      body({});
    }
  }

  /// Takes effect at the work's next report, if it makes one.
  void cancel() { thread_.request_stop(); }

  [[nodiscard]] double share() const { return share_; }

  [[nodiscard]] bool ready(std::chrono::milliseconds patience = {}) const {
    return result_.wait_for(patience) == std::future_status::ready;
  }

  /// Waits, and may be called once. Nothing if the work was cancelled. Passes on what the work threw.
  std::optional<T> take() { return result_.get(); }

 private:
  struct Cancelled : std::exception {};

  void run(const std::function<T(const Progress&)>& work, const std::stop_token& stop) try {
    promise_.set_value(work([&](double share) {
      if (stop.stop_requested()) throw Cancelled();
      share_ = share;
    }));
  } catch (const Cancelled&) {
    promise_.set_value(std::nullopt);
  } catch (...) {
    promise_.set_exception(std::current_exception());
  }

  std::atomic<double> share_ = 0;
  std::promise<std::optional<T>> promise_;
  std::future<std::optional<T>> result_;
  std::jthread thread_;
};

}  // namespace hexmap
