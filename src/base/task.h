#pragma once

#include <exception>
#include <memory>
#include <optional>
#include <utility>

#include "base/executor.h"
#include "base/gate.h"
#include "base/progress.h"

namespace hexmap {

/// Background work with a result, progress and cancellation. Destroying a task cancels the work and does not wait, so
/// the work must use only what it holds by value.
template <class T>
class Task {
 public:
  /// Starts `work` in the background. `wake` is called, on any thread, once the result is ready.
  Task(TaskPriority priority, std::function<T(const Progress&)> work, std::function<void()> wake = {}) {
    auto body = [state = state_, work = std::move(work), wake = std::move(wake)]() mutable {
      state->run(std::exchange(work, nullptr));
      state->ready.open();
      if (wake) wake();
    };
    if (Executor* executor = Executor::current()) {
      executor->post(priority, std::move(body));
    } else {
      body();
    }
  }
  Task(const Task&) = delete;
  Task& operator=(const Task&) = delete;
  ~Task() { cancel(); }

  /// Cancels the background work the next time that it reports progress. Work that never reports runs to its end.
  void cancel() { state_->cancelled = true; }
  [[nodiscard]] double share() const { return state_->share; }
  [[nodiscard]] bool ready() const { return state_->ready.isOpen(); }
  /// Blocks until the background work ends. The GUI must never call this, since it would freeze.
  void await() const {
    while (!ready() && Executor::current() != nullptr && Executor::current()->runOne()) continue;
    state_->ready.wait();
  }
  /// Takes the result of a finished task. Returns nothing if the task was cancelled, and rethrows any exception that it
  /// threw.
  std::optional<T> take() {
    if (const std::exception_ptr error = std::exchange(state_->error, nullptr)) std::rethrow_exception(error);
    return std::exchange(state_->result, std::nullopt);
  }

 private:
  struct TaskCancelled : std::exception {};

  struct TaskState {
    void run(const std::function<T(const Progress&)>& work) try {
      result = work([this](double done) {
        share = done;
        if (const Executor* executor = Executor::current()) executor->pause();
        if (cancelled) throw TaskCancelled();
      });
    } catch (const TaskCancelled&) {
      result.reset();
    } catch (...) {
      error = std::current_exception();
    }

    std::atomic<double> share = 0;
    std::atomic<bool> cancelled = false;
    OneTimeSignal ready;
    std::optional<T> result;
    std::exception_ptr error;
  };

  std::shared_ptr<TaskState> state_ = std::make_shared<TaskState>();
};

}  // namespace hexmap
