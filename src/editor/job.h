#pragma once

#include "base/progress.h"
#include "base/task.h"
#include "editor/dialogs/dialog.h"
#include "editor/tools/tool.h"

namespace hexmap {

/// A long piece of work. Nothing else changes the document while it runs.
struct Job {
  std::string title;
  std::unique_ptr<Task<Continuation>> task;
  double started = 0;
  bool saves = false;
  bool quitAfter = false;
};

/// What a job leaves on the disk. Quitting waits for a save, and cancels any other.
enum class Writes : std::uint8_t { kNothing, kExport, kSave };

/// Has the executor run `work`, and then `tick` what that returns. `work` must use only what it holds by value.
/// No other job may be running: input waits while one does.
/// One that writes nothing can be cancelled up to its end, and any other up to its last report.
void runJob(Editor& editor, std::string title, std::function<Continuation(const Progress&)> work,
            Writes writes = Writes::kNothing);

/// A job that makes one undo step, or shows why it was refused. `then` follows if it succeeds.
void runEdit(Editor& editor, MapEdit edit, Continuation then = {});

/// Applies the result of the job, which must be ready.
void collectJob(Editor& editor);

/// Whether a job is running that may well be over before anyone notices. The window then keeps its picture and puts
/// input by, instead of showing progress.
bool jobIsYoung(const Editor& editor);

}  // namespace hexmap
