#include "editor/job.h"

namespace hexmap {

void runJob(Editor& editor, std::string title, std::function<Continuation(const Progress&)> work) {
  constexpr std::chrono::milliseconds kQuick(100);
  finishJob(editor);
  editor.job = {std::move(title), std::make_unique<Task<Continuation>>(std::move(work), editor.environment.wake)};
  if (editor.job->task->ready(kQuick)) finishJob(editor);
}

void finishJob(Editor& editor) {
  while (editor.job) {
    const Job job = std::move(*editor.job);
    editor.job.reset();
    std::optional<Continuation> then;
    try {
      then = job.task->take();
    } catch (const std::bad_alloc&) {
      editor.dialogs.emplace_back(
          Prompt{"Out of memory", "There was not enough memory to finish. The map has not changed."});
      return;
    } catch (const std::runtime_error& error) {
      editor.dialogs.emplace_back(Prompt{job.title + " failed", error.what()});
      return;
    }
    if (then) {
      (*then)(editor);
    } else {
      notify(editor, "Cancelled");
    }
  }
}

void stopJob(Editor& editor) {
  if (editor.job && !editor.job->saves) editor.job->task->cancel();
  finishJob(editor);
}

void runEdit(Editor& editor, const std::string& label, std::function<Result<Map>(Map, const Progress&)> edit,
             Continuation then) {
  commitStagedEdit(editor);
  runJob(editor, label,
         [=, edit = std::move(edit), then = std::move(then),
          before = editor.document.committed()](const Progress& progress) -> Continuation {
           const Result<Map> after = edit(before, progress);
           report(progress, 1, 1);
           return [label, then, after](Editor& done) {
             if (!after) {
               notify(done, after.error());
               return;
             }
             done.document.apply(label, *after);
             if (then) then(done);
           };
         });
}

void stageEdit(Editor& editor, const std::string& label, Map map) {
  // Under a dialog, the map that the control saw may be a preview.
  if (!interactive(editor)) return;
  editor.stagedAt = editor.now;
  if (editor.stagedLabel != label) commitStagedEdit(editor);
  editor.stagedLabel = label;
  editor.document.stage(std::move(map));
}

void commitStagedEdit(Editor& editor) {
  if (!editor.stagedLabel.empty()) editor.document.commit(std::exchange(editor.stagedLabel, {}));
}

}  // namespace hexmap
