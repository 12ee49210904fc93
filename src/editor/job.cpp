#include "editor/job.h"

#include <stdexcept>

#include "editor/commands/file_commands.h"
#include "editor/editor.h"

namespace hexmap {

void runJob(Editor& editor, std::string title, std::function<Continuation(const Progress&)> work, Writes writes) {
  if (editor.job) return;
  auto whole = [work = std::move(work), writes](const Progress& progress) {
    Continuation then = work(progress);
    if (writes == Writes::kNothing) report(progress, 1, 1);
    return then;
  };
  editor.job = {std::move(title),
                std::make_unique<Task<Continuation>>(Priority::kAwaited, std::move(whole), editor.environment.wake),
                editor.now, writes == Writes::kSave};
}

void runEdit(Editor& editor, MapEdit edit, Continuation then) {
  commitStagedEdit(editor.open);
  const std::string label = edit.label;
  runJob(editor, label,
         [edit = std::move(edit), then = std::move(then),
          before = editor.open.document.committed()](const Progress& progress) -> Continuation {
           const Result<Map> after = edit.make(before, progress);
           return [label = edit.label, then, after](Editor& done) {
             if (!after) {
               notify(done, after.error());
               return;
             }
             done.open.document.apply(label, *after);
             if (then) then(done);
           };
         });
}

void collectJob(Editor& editor) {
  const Job job = *std::exchange(editor.job, std::nullopt);
  const std::size_t asking = editor.dialogs.size();
  Continuation then;
  try {
    then = job.task->take().value_or([](Editor& done) { notifyAnyone(done, "Cancelled"); });
  } catch (const std::bad_alloc&) {
    openDialog(editor, Prompt{"Out of memory", "There was not enough memory to finish. The map has not changed."});
  } catch (const std::runtime_error& error) {
    openDialog(editor, Prompt{job.title + " failed", error.what()});
  }
  if (then) then(editor);
  // What went wrong with the job must be seen first.
  if (job.quitAfter && editor.dialogs.size() <= asking && !editor.finished) quit(editor);
}

bool jobIsYoung(const Editor& editor) {
  constexpr double kUnnoticed = 0.1;
  return editor.job && editor.now < editor.job->started + kUnnoticed;
}

}  // namespace hexmap
