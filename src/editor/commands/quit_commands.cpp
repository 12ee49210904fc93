#include "editor/commands/quit_commands.h"

#include "editor/commands/file_commands.h"
#include "editor/input/input.h"

namespace hexmap {
namespace {

/// Asks about the next tab with unsaved changes, or quits if none is left. `answered` maps each tab that was already
/// asked about to its undo state at that time.
void askAboutNextTab(Editor& editor, const std::map<const Tab*, HistoryStateId>& answered) {
  for (Tab& tab : editor.workspace.tabs) {
    commitStagedEdit(tab.open);
    const auto answer = answered.find(&tab);
    if (!tab.open.document.modified() ||
        (answer != answered.end() && answer->second == tab.open.document.history().state()))
      continue;
    if (!activateTab(tab)) return;
    confirmDiscard(tab, [answered](Tab& asked) {
      auto more = answered;
      more[&asked] = asked.open.document.history().state();
      askAboutNextTab(asked.editor, more);
    });
    return;
  }
  for (Tab& tab : editor.workspace.tabs) tab.autosave.follow(std::nullopt, editor.now);
  editor.finished = true;
}

}  // namespace

void quit(Editor& editor) {
  releaseAll(*editor.workspace.active);
  for (Tab& tab : editor.workspace.tabs) {
    if (!tab.job) continue;
    editor.quitAfterJobs = true;
    if (!tab.job->saves) tab.job->task->cancel();
  }
  if (editor.quitAfterJobs) return;
  for (Tab& tab : editor.workspace.tabs) {
    while (!tab.dialogs.empty()) closeDialog(tab);
  }
  askAboutNextTab(editor, {});
}

Result<Path> terminate(Editor& editor) {
  // Crash recovery copies are written before waiting for background jobs, in case the operating system kills the
  // process. They are written again afterwards, to include the jobs' results.
  for (Tab& tab : editor.workspace.tabs) noteUnsavedWork(tab);
  std::ignore = editor.recoveryCopies.write();
  for (Tab& tab : editor.workspace.tabs) {
    if (tab.job && tab.job->saves) {
      tab.job->task->await();
      collectJob(tab);
    }
    tab.job.reset();
    noteUnsavedWork(tab);
  }
  editor.finished = true;
  return editor.recoveryCopies.write();
}

}  // namespace hexmap
