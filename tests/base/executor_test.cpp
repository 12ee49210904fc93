#include "base/executor.h"

#include <algorithm>
#include <string>

#include <gmock/gmock.h>

#include "base/gate.h"
#include "base/parallel.h"
#include "base/progress.h"
#include "base/task.h"

namespace hexmap::test {
namespace {

TEST(Executor, WithoutThreadsRunsWorkOnlyWhenAskedAndByPriority) {
  Executor executor(0);
  std::string order;
  const auto note = [&](char letter) { return [&order, letter](const Progress&) { return order += letter; }; };
  Task<std::string> late(TaskPriority::kBackground, note('b'));
  const Task<std::string> soon(TaskPriority::kAwaited, note('a'));
  parallelFor(2, [&](std::size_t) { order += '.'; });
  EXPECT_FALSE(late.ready());
  EXPECT_TRUE(executor.runOne() && executor.runOne() && !executor.runOne());
  EXPECT_EQ(late.take(), "..ab");
}

TEST(Executor, ALoopVisitsEachIndexOnceAlsoNestedAndPassesOnAnException) {
  const Executor executor(4);
  std::vector<std::atomic<int>> visits(10'000);
  parallelFor(
      100, [&](std::size_t outer) { parallelFor(100, [&](std::size_t inner) { ++visits[(100 * outer) + inner]; }); });
  EXPECT_TRUE(std::ranges::all_of(visits, [](const std::atomic<int>& count) { return count == 1; }));
  EXPECT_THROW(parallelFor(1000, [](std::size_t i) { std::ignore = std::vector<int>(900).at(i); }), std::out_of_range);
}

TEST(Executor, NeitherALoopNorDroppingATaskWaitsForBusyWorkers) {
  OneTimeSignal released;
  std::atomic<int> cancelled = 0;
  {
    const Executor executor(2);
    for (int i = 0; i < 8; ++i) {
      const Task<int> dropped(TaskPriority::kAwaited, [&](const Progress& progress) {
        released.wait();
        ++cancelled;
        report(progress, 1, 2);
        return --cancelled;
      });
    }
    std::atomic<int> sum = 0;
    parallelFor(5, [&](std::size_t i) { sum += static_cast<int>(i); });
    EXPECT_EQ(sum, 10);
    released.open();
  }
  EXPECT_EQ(cancelled, 8);
}

}  // namespace
}  // namespace hexmap::test
