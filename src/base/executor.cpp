#include "base/executor.h"

#include <algorithm>
#include <chrono>
#include <utility>

namespace hexmap {
namespace {

thread_local Executor* serving = nullptr;

/// The thread pool never interrupts a task, so it keeps a thread for each of three long tasks that can overlap: a slow
/// command, a batch of meshes and a file write.
constexpr int kLongTasks = 3;

/// An idle pool thread spins this long before it sleeps, since parallel loops come in bursts and waking a thread takes
/// as long as one dab of the paint brush.
constexpr std::chrono::microseconds kLinger(200);

}  // namespace

Executor::Executor(int processors, std::function<void()> pause)
    : outer_(std::exchange(serving, this)), pause_(std::move(pause)) {
  const std::scoped_lock lock(mutex_);
  try {
    while (processors > 0 && std::ssize(threads_) < processors - 1 + kLongTasks)
      threads_.emplace_back([this] { serve(); });
  } catch (const std::system_error&) {
    // If the system refuses to start more threads, the thread pool uses those that it has, and runs loops serially.
    processors = 1;
  }
  helpers_ = std::max(0, processors - 1);
}

Executor::~Executor() {
  {
    std::unique_lock lock(mutex_);
    ending_ = true;
    while (threads_.empty() && runNext(lock)) continue;
  }
  posted_.notify_all();
  for (std::thread& thread : threads_) thread.join();
  serving = outer_;
}

Executor* Executor::current() { return serving; }

void Executor::post(TaskPriority priority, std::function<void()> work) {
  std::unique_lock lock(mutex_);
  queues_[static_cast<std::size_t>(priority)].push_back(std::move(work));
  const bool unattended = ++waiting_ > lingering_;
  lock.unlock();
  if (unattended) posted_.notify_one();
}

bool Executor::runOne() {
  std::unique_lock lock(mutex_);
  return threads_.empty() && runNext(lock);
}

bool Executor::runNext(std::unique_lock<std::mutex>& lock) {
  for (auto& queue : queues_) {
    if (queue.empty()) continue;
    std::function<void()> work = std::move(queue.front());
    queue.pop_front();
    --waiting_;
    lock.unlock();
    std::exchange(work, nullptr)();
    lock.lock();
    return true;
  }
  return false;
}

void Executor::serve() {
  serving = this;
  std::unique_lock lock(mutex_);
  while (!ending_ || waiting_ > 0) {
    if (!runNext(lock)) {
      posted_.wait(lock, [this] { return ending_ || waiting_ > 0; });
    } else if (waiting_ == 0 && lingering_ < helpers_) {
      ++lingering_;
      lock.unlock();
      const auto end = std::chrono::steady_clock::now() + kLinger;
      while (waiting_ == 0 && std::chrono::steady_clock::now() < end) std::this_thread::yield();
      lock.lock();
      --lingering_;
    }
  }
}

}  // namespace hexmap
