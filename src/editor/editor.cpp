#include "editor/editor.h"

#include "editor/commands/check_commands.h"
#include "editor/commands/file_commands.h"
#include "editor/commands/players_commands.h"
#include "editor/commands/review_commands.h"
#include "editor/commands/theme_commands.h"
#include "editor/commands/trace_commands.h"
#include "editor/displayed_map.h"
#include "editor/input/input.h"
#include "editor/storage/examples.h"
#include "editor/tools/shared_options.h"

namespace hexmap {
namespace {

/// A pending edit from a text box or slider becomes an undo step after this many seconds without a change.
constexpr double kStagedEditRest = 3;

/// Starts or finishes writing a tab's crash recovery copy. Returns whether there is a new message for the user.
bool autosave(Tab& tab) {
  const Result<Path> before = tab.autosave.outcome();
  noteUnsavedWork(tab);
  tab.autosave.update(tab.editor.now);
  const Result<Path>& folder = tab.autosave.outcome();
  if (folder == before) return false;
  const Path& usual = tab.editor.environment.recoveryFolders.front();
  if (folder && !folder->empty() && *folder != usual) {
    notify(tab, fmt::format("{} cannot be written, so the recovery copy is in {}", usual.string(), folder->string()));
    return true;
  }
  return !folder || !before;
}

Settings initialSettings(const EditorEnvironment& environment) {
  OptionDeclarations rows = sharedToolOptions();
  for (const Tool& tool : environment.tools) rows = std::move(rows) + tool.options;
  Settings settings{.tools = rows};
  for (const FileFormat& format : environment.formats)
    settings.formats.try_emplace(std::string(format.id), format.writeOptions, OptionAvailability::kInWindow);
  return loadSettings(environment.settingsFile, std::move(settings));
}

/// Does the periodic work that every tab needs, even a hidden one. Returns whether the tab has changed.
bool tickAnyTab(Tab& tab) {
  bool changed = tab.job.has_value();
  if (tab.job && tab.job->task->ready()) collectJob(tab);
  if (const PendingControlEdit& edit = tab.open.controlEdit;
      !edit.label.empty() && tab.editor.now >= edit.changedAt + kStagedEditRest) {
    commitStagedEdit(tab.open);
    changed = true;
  }
  return autosave(tab) || changed;
}

/// Does the periodic work that only the visible tab needs. Returns whether the tab has changed.
bool tickActiveTab(Tab& tab) {
  const double now = tab.editor.now;
  bool changed = waterMoves(tab);
  if (!tab.notice.text.empty() && now >= tab.notice.until) {
    tab.notice = {};
    changed = true;
  }
  changed = keepCheckCurrent(tab.open) || changed;
  changed = keepReviewCurrent(tab) || changed;
  changed = keepUnderlayCurrent(tab) || changed;
  changed = keepThemeCurrent(tab) || changed;
  if (now >= tab.open.file.nextCheck && interactive(tab) && !tab.input.press && !playersWatch(tab.open) &&
      !tab.open.document.staging()) {
    constexpr double kFileCheckInterval = 2;
    tab.open.file.nextCheck = now + kFileCheckInterval;
    changed = offerReload(tab) || changed;
  }
  return changed;
}

}  // namespace

Editor::Editor(EditorEnvironment surroundings)
    : environment(std::move(surroundings)),
      actions(actionsFor(environment.tools)),
      settings(initialSettings(environment)),
      settingsSaver(environment.settingsFile, settings),
      stamps(environment.settingsFile.parent_path() / "stamps"),
      landscapes(environment.settingsFile.parent_path() / "landscapes") {
  workspace.active = &addTab(*this, mapOf(allExamples().front()));
  if (environment.viewer) {
    std::erase_if(actions, [](const Action& action) { return !action.menu.starts_with("View") || !action.forPlayers; });
    replaceMap(*workspace.active, Map{HexGrid({1, 1})}, {});
  }
  rebindKeys(*this);
}

Tab& addTab(Editor& editor, Map map, MapSourceFile origin) {
  return editor.workspace.tabs.emplace_back(editor, std::move(map), std::move(origin));
}

bool activateTab(Tab& tab) {
  Tab& last = *tab.editor.workspace.active;
  if (&last == &tab) return true;
  if (playersWatch(last.open)) {
    notifyAnyone(last, "Leave the players' view first, since this would show another map");
    return false;
  }
  releaseAll(last);
  commitStagedEdit(last.open);
  // The tool's state is cleared in the tab being left, since all tabs share the current tool and it may change
  // meanwhile.
  last.open.tools.state.reset();
  last.use = {};
  last.notice = {};
  tab.editor.workspace.active = &tab;
  if (playersWatch(tab.open)) chooseToolForViewMode(tab);
  // A message that arrived while this tab was hidden is now shown for its full duration.
  notifyAnyone(tab, tab.notice.text);
  return true;
}

bool tick(Editor& editor, double now) {
  if (editor.finished) return false;
  // The time step is limited, so that a slow frame or an idle pause does not throw the camera across the map.
  constexpr double kLongestStep = 0.25;
  Tab& shown = *editor.workspace.active;
  bool changed = moveByHeldKeys(shown, std::min(now - editor.now, kLongestStep));
  editor.now = now;
  changed = (!shown.dialogs.empty() && shown.dialogs.back().update(shown)) || changed;
  for (Tab& tab : editor.workspace.tabs) changed = tickAnyTab(tab) || changed;
  editor.settingsSaver.update(editor.settings, now);
  // The active tab is looked up again, because a background job that just ended may have switched tabs.
  return tickActiveTab(*editor.workspace.active) || changed;
}

std::optional<double> nextTick(const Editor& editor) {
  constexpr double kProgressInterval = 0.1;
  constexpr double kWaterInterval = 1.0 / 30;
  const Tab& shown = *editor.workspace.active;
  if (movingByKeys(shown)) return editor.now;
  std::optional<double> next = editor.settingsSaver.due();
  const auto also = [&](double time) { next = std::min(time, next.value_or(time)); };
  for (const Tab& tab : editor.workspace.tabs) {
    if (const std::optional<double> due = tab.autosave.due()) also(*due);
    if (!tab.open.controlEdit.label.empty()) also(tab.open.controlEdit.changedAt + kStagedEditRest);
  }
  if (shown.job || (!shown.dialogs.empty() && shown.dialogs.back().busy())) also(editor.now + kProgressInterval);
  if (waterMoves(shown)) also(editor.now + kWaterInterval);
  if (!builtinThemeNamed(shown.open.document.committed().look.theme)) also(shown.open.theme.nextCheck);
  if (!shown.notice.text.empty()) also(shown.notice.until);
  if (shown.open.file.origin.owned && shown.open.file.nextCheck > editor.now) also(shown.open.file.nextCheck);
  return next;
}

}  // namespace hexmap
