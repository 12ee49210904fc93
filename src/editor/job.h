#pragma once

#include "base/progress.h"
#include "base/task.h"
#include "editor/dialogs/dialog.h"
#include "editor/tools/tool.h"

namespace hexmap {

/// Long work that runs in the background for one tab. Nothing else changes that tab's document meanwhile.
struct Job {
  std::string title;
  std::unique_ptr<Task<TabCallback>> task;
  double started = 0;
  bool saves = false;
};

/// Which kind of file a background job writes. Quitting waits for a save, and cancels any other job.
enum class JobOutputKind : std::uint8_t { kNothing, kExport, kSave };

/// Runs `work` as a background job. The main thread then calls the function that `work` returns, with this same tab.
/// `work` must capture everything by value.
///
/// A tab runs one job at a time. A second job is refused with a message and is not queued, because it was planned on a
/// map that the first job may still change. A job that writes no file can be cancelled until it ends, and any other job
/// until its last progress report.
void runJob(Tab& tab, std::string title, std::function<TabCallback(const Progress&)> work,
            JobOutputKind writes = JobOutputKind::kNothing);

/// Tells the user that the operation `title` cannot start until the tab's background job ends. A job must be running.
void refuseDuringJob(Tab& tab, std::string_view title);

/// Runs a map edit in the background as one undo step, or shows why the edit was refused. `then` runs if it succeeds.
void runEdit(Tab& tab, MapEdit edit, TabCallback then = {});

/// Applies the result of the tab's background job, which must have finished.
void collectJob(Tab& tab);

/// Whether the tab's background job started less than 0.1 seconds ago. The window then keeps its last frame and queues
/// input, so that a quick job does not flash a progress dialog.
bool jobIsYoung(const Tab& tab);

}  // namespace hexmap
