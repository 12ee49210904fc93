#include "editor/editor.h"

#include <cmath>

#include "edit/symmetry.h"
#include "editor/commands/file_commands.h"
#include "editor/commands/game_commands.h"
#include "editor/commands/review_commands.h"
#include "editor/commands/theme_commands.h"
#include "editor/commands/trace_commands.h"
#include "editor/input/input.h"
#include "editor/job.h"
#include "editor/storage/examples.h"
#include "editor/tools/shared_options.h"

namespace hexmap {
namespace {

/// Typing that has paused for this long is an undo step of its own.
constexpr double kStagedEditRest = 3;

bool waterMoves(const Editor& editor) {
  const HexCell layers = visibleMap(editor.open).grid.extent().layers();
  return editor.user.settings.view[kViewAnimateWaterOption] && (layers.water != 0 || layers.river != 0);
}

/// Returns whether there is something new to tell.
bool autosave(Editor& editor) {
  const Result<Path> before = editor.autosave.outcome();
  noteUnsavedWork(editor);
  editor.autosave.update(editor.now);
  const Result<Path>& folder = editor.autosave.outcome();
  if (folder == before) return false;
  const Path& usual = editor.environment.recoveryFolders.front();
  if (folder && !folder->empty() && *folder != usual) {
    notify(editor,
           fmt::format("{} cannot be written, so the recovery copy is in {}", usual.string(), folder->string()));
    return true;
  }
  return !folder || !before;
}

Settings initialSettings(const Environment& environment) {
  OptionRows rows = sharedToolOptions();
  for (const Tool& tool : environment.tools) rows = std::move(rows) + tool.options;
  Settings settings{.tools = rows};
  for (const Format& format : environment.formats)
    settings.formats.try_emplace(std::string(format.id), format.writeOptions, Offered::kInWindow);
  return loadSettings(environment.settingsFile, std::move(settings));
}

/// Each document has a random seed of its own, so that two people who edit one map never give out the same uid.
Document documentOf(Map map) {
  return Document(std::move(map), (std::uint64_t{randomNumber()} << 32U) | randomNumber());
}

}  // namespace

Editor::Editor(Environment surroundings)
    : environment(std::move(surroundings)),
      actions(actionsFor(environment.tools)),
      open{documentOf(mapOf(allExamples().front()))},
      user{initialSettings(environment), Shelf(environment.settingsFile.parent_path() / "stamps"),
           Shelf(environment.settingsFile.parent_path() / "landscapes")},
      autosave(environment.recoveryFolders, environment.disk, environment.wake),
      settingsKeeper(environment.settingsFile, user.settings) {
  user.camera = framed({}, open.document.map(), user.viewport);
  if (environment.viewer) {
    std::erase_if(actions, [](const Action& action) { return !action.menu.starts_with("View") || !action.forPlayers; });
    replaceMap(*this, Map{HexGrid({1, 1})}, {});
  }
  rebindKeys(*this);
}

bool tick(Editor& editor, double now) {
  if (editor.finished) return false;
  // A frame that took very long, or followed a rest, should not throw the camera across the map.
  constexpr double kLongestStep = 0.25;
  bool changed = moveByHeldKeys(editor, std::min(now - editor.now, kLongestStep));
  editor.now = now;
  changed = (!editor.dialogs.empty() && editor.dialogs.back().update(editor)) || waterMoves(editor) || changed;
  if (editor.job) {
    if (editor.job->task->ready()) collectJob(editor);
    changed = true;
  }
  if (!editor.notice.text.empty() && now >= editor.notice.until) {
    editor.notice = {};
    changed = true;
  }
  if (!editor.open.stagedLabel.empty() && now >= editor.open.stagedAt + kStagedEditRest) {
    commitStagedEdit(editor.open);
    changed = true;
  }
  editor.settingsKeeper.update(editor.user.settings, now);
  changed = keepCheckCurrent(editor) || changed;
  changed = keepReviewCurrent(editor) || changed;
  changed = keepUnderlayCurrent(editor) || changed;
  changed = keepThemeCurrent(editor) || changed;
  changed = autosave(editor) || changed;
  if (now >= editor.open.nextFileCheck && interactive(editor) && !editor.input.press && !playersWatch(editor.open) &&
      !editor.open.document.staging()) {
    constexpr double kFileCheckInterval = 2;
    editor.open.nextFileCheck = now + kFileCheckInterval;
    changed = offerReload(editor) || changed;
  }
  return changed;
}

void noteUnsavedWork(Editor& editor, std::optional<RecoverySlot> recoveredFrom) {
  if (editor.finished) return;
  // What a dialog has staged is only a preview.
  const Document& document = editor.open.document;
  const Map& map = editor.use.gesture || !editor.open.stagedLabel.empty() ? document.map() : document.committed();
  const bool unsaved = document.modified() || map != document.committed();
  // The copy also tells the next start that players may be looking, so there is one even if all is saved.
  const bool watched = mustKeepQuiet(editor);
  editor.autosave.follow(
      unsaved || watched ? std::optional(UnsavedWork{map, editor.open.origin, watched}) : std::nullopt, editor.now,
      std::move(recoveredFrom));
}

std::optional<double> nextTick(const Editor& editor) {
  constexpr double kProgressInterval = 0.1;
  if (movingByKeys(editor)) return editor.now;
  std::optional<double> next = editor.autosave.due();
  const auto also = [&](double time) { next = std::min(time, next.value_or(time)); };
  if (editor.job || (!editor.dialogs.empty() && editor.dialogs.back().busy())) also(editor.now + kProgressInterval);
  if (waterMoves(editor)) also(editor.now + (1.0 / 30));
  if (const std::optional<double> due = editor.settingsKeeper.due()) also(*due);
  if (!builtinThemeNamed(editor.open.document.committed().look.theme)) also(editor.open.theme.nextCheck);
  if (!editor.notice.text.empty()) also(editor.notice.until);
  if (!editor.open.stagedLabel.empty()) also(editor.open.stagedAt + kStagedEditRest);
  if (editor.open.origin.owned && editor.open.nextFileCheck > editor.now) also(editor.open.nextFileCheck);
  return next;
}

void replaceMap(Editor& editor, Map map, Origin origin) {
  editor.use = {};
  editor.open = {.document = documentOf(std::move(map)), .origin = std::move(origin), .showing = editor.open.showing};
  editor.user.camera = framed({}, visibleMap(editor.open), editor.user.viewport);
  editor.user.showHint = false;
  if (editor.environment.viewer) editor.open.showing = Showing::kPresentation;
  editor.user.settings.tools.set(kSymmetryOption, SymmetryKind::kNone);
}

void stageEdit(Editor& editor, const std::string& label, Map map) {
  // Under a dialog, the map that the control saw may be a preview.
  if (!interactive(editor)) return;
  OpenMap& open = editor.open;
  if (open.stagedLabel != label) commitStagedEdit(open);
  open.stagedLabel = label;
  open.stagedAt = editor.now;
  open.document.stage(std::move(map));
}

void notify(Editor& editor, std::string text) {
  if (mustKeepQuiet(editor)) {
    editor.held.notice = std::move(text);
  } else {
    notifyAnyone(editor, std::move(text));
  }
}

void notifyAnyone(Editor& editor, std::string text) {
  const double seconds = 2.5 + (static_cast<double>(text.size()) / 25);
  editor.notice = {std::move(text), editor.now + seconds};
}

Overlays overlaysOf(const Editor& editor) {
  constexpr Colour kRefused = rgb(0xe5484d);
  const Preview& preview = editor.use.preview;
  const Options& view = editor.user.settings.view;
  static const Overlays kNone;
  const Review* review = shownReview(editor.open);
  const Measure marks =
      preview.measure.value_or(review != nullptr ? Measure{.reached = review->cells, .blocked = review->currentCells}
                                                 : Measure{.reached = kNone.reached, .blocked = kNone.blocked});
  const bool divided = checkIsCurrent(editor.open) && view[kViewTerritoriesOption] && !playersWatch(editor.open);
  return {.grid = view[kViewGridOption],
          .selection = selectionOf(editor.open),
          .cursor = preview.cells,
          .cursorTint = preview.refusal.empty() ? preview.tint : kRefused,
          .reached = marks.reached,
          .blocked = marks.blocked,
          .fields = divided ? editor.open.checked->territories : kNone.fields,
          .veil = view[kViewVeilOption],
          // The shader's patterns all repeat after this many seconds, which keeps its floats precise.
          .waterTime = waterMoves(editor) ? std::fmod(editor.now, 100) : 0,
          .arrows = activeTool(editor).id == "river" && !playersWatch(editor.open),
          .underlay = underlayPictureOf(editor.open)};
}

const Tool& chosenTool(const Editor& editor) {
  const Tools& tools = editor.environment.tools;
  const auto found = std::ranges::find(tools, editor.user.settings.tool, &Tool::id);
  return found == tools.end() ? tools.front() : *found;
}

}  // namespace hexmap
