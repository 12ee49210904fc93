#include "editor/job.h"

#include <stdexcept>

#include "editor/commands/quit_commands.h"
#include "editor/editor.h"

namespace hexmap {

void refuseDuringJob(Tab& tab, std::string_view title) {
  notifyAnyone(
      tab, fmt::format(R"("{}" was not started, because "{}" is still running. Try again when it has finished)", title,
                       tab.job->title));
}

void runJob(Tab& tab, std::string title, std::function<TabCallback(const Progress&)> work, JobOutputKind writes) {
  if (tab.job) {
    refuseDuringJob(tab, title);
    return;
  }
  auto whole = [work = std::move(work), writes](const Progress& progress) {
    TabCallback then = work(progress);
    if (writes == JobOutputKind::kNothing) report(progress, 1, 1);
    return then;
  };
  tab.job = {std::move(title),
             std::make_unique<Task<TabCallback>>(TaskPriority::kAwaited, std::move(whole), tab.editor.environment.wake),
             tab.editor.now, writes == JobOutputKind::kSave};
}

void runEdit(Tab& tab, MapEdit edit, TabCallback then) {
  commitStagedEdit(tab.open);
  const std::string label = edit.label;
  runJob(tab, label,
         [edit = std::move(edit), then = std::move(then),
          before = tab.open.document.committed()](const Progress& progress) -> TabCallback {
           const Result<Map> after = edit.make(before, progress);
           return [label = edit.label, then, after](Tab& done) {
             if (!after) {
               notify(done, after.error());
               return;
             }
             done.open.document.apply(label, *after);
             if (then) then(done);
           };
         });
}

void collectJob(Tab& tab) {
  const Job job = *std::exchange(tab.job, std::nullopt);
  const std::size_t asking = tab.dialogs.size();
  TabCallback then;
  try {
    then = job.task->take().value_or([](Tab& done) { notifyAnyone(done, "Cancelled"); });
  } catch (const std::bad_alloc&) {
    openDialog(tab, MessageDialog{"Out of memory", "There was not enough memory to finish. The map has not changed."});
  } catch (const std::runtime_error& error) {
    openDialog(tab, MessageDialog{job.title + " failed", error.what()});
  }
  if (then) then(tab);
  if (!std::exchange(tab.editor.quitAfterJobs, false) || tab.editor.finished) return;
  // If the finished background job opened a dialog, the pending quit is abandoned so that the user can read it.
  if (tab.dialogs.size() > asking) {
    activateTab(tab);
  } else {
    quit(tab.editor);
  }
}

bool jobIsYoung(const Tab& tab) {
  constexpr double kUnnoticed = 0.1;
  return tab.job && tab.editor.now < tab.job->started + kUnnoticed;
}

}  // namespace hexmap
