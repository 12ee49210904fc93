#pragma once

#include "base/progress.h"
#include "base/task.h"
#include "editor/dialogs/dialog.h"
#include "editor/tools/tool.h"

namespace hexmap {

/// Long work that runs in the background for one tab. Nothing else changes that tab's document meanwhile.
struct Job {
  std::string title;
  std::unique_ptr<Task<Continuation>> task;
  double started = 0;
  bool saves = false;
};

/// Which kind of file a job writes. Quitting waits for a save, and cancels any other job.
enum class JobWrites : std::uint8_t { kNothing, kExport, kSave };

/// Runs `work` in the background. `tick` then calls the function that `work` returns, with this same tab. `work` must
/// use only what it holds by value.
///
/// A tab runs one job at a time. A second job is refused with a message and is not queued, because it was planned on a
/// map that the first job may still change. A job that writes nothing can be cancelled until it ends, and any other
/// until its last progress report.
void runJob(Tab& tab, std::string title, std::function<Continuation(const Progress&)> work,
            JobWrites writes = JobWrites::kNothing);

/// Tells the user that the work with that title cannot start while the tab's job runs. There must be such a job.
void refuseDuringJob(Tab& tab, std::string_view title);

/// Runs an edit as a job that makes one undo step, or shows why the edit was refused. `then` runs if the edit succeeds.
void runEdit(Tab& tab, MapEdit edit, Continuation then = {});

/// Applies the result of the tab's job, which must have finished.
void collectJob(Tab& tab);

/// Whether the tab's job started less than a tenth of a second ago. The window then keeps its picture and queues the
/// input, so that a quick job shows no progress dialog.
bool jobIsYoung(const Tab& tab);

}  // namespace hexmap
