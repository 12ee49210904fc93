#include "editor/editor.h"

#include <cmath>

#include "edit/marker_edit.h"
#include "editor/examples.h"
#include "editor/file_commands.h"
#include "editor/input.h"
#include "editor/job.h"
#include "editor/new_map.h"

namespace hexmap {
namespace {

/// Typing that has paused for this long is an undo step of its own.
constexpr double kStagedEditRest = 3;

bool waterMoves(const Editor& editor) {
  const HexCell layers = editor.document.map().grid.extent().layers();
  return editor.settings.animateWater && (layers.water != 0 || layers.river != 0);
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

bool generatingPreview(const Editor& editor) {
  const NewMapForm* form = editor.dialogs.empty() ? nullptr : std::get_if<NewMapForm>(&editor.dialogs.back());
  return form != nullptr && form->generating;
}

}  // namespace

Editor::Editor(Environment surroundings)
    : environment(std::move(surroundings)),
      settings(loadSettings(environment.settingsFile, environment.formats)),
      settingsKeeper(environment.settingsFile, settings),
      document(mapOf(allExamples().front())),
      autosave(environment.recoveryFolders, environment.disk, environment.wake),
      camera(framed({}, document.map(), viewport)) {}

bool tick(Editor& editor, double now) {
  if (editor.finished) return false;
  // A frame that took very long, or followed a rest, should not throw the camera across the map.
  constexpr double kLongestStep = 0.25;
  bool changed = moveByHeldKeys(editor, std::min(now - editor.now, kLongestStep));
  editor.now = now;
  changed = collectWorldPreview(editor) || waterMoves(editor) || changed;
  if (editor.job) {
    if (editor.job->task->ready()) finishJob(editor);
    changed = true;
  }
  if (!editor.notice.text.empty() && now >= editor.notice.until) {
    editor.notice = {};
    changed = true;
  }
  if (!editor.stagedLabel.empty() && now >= editor.stagedAt + kStagedEditRest) {
    commitStagedEdit(editor);
    changed = true;
  }
  editor.settingsKeeper.update(editor.settings, now);
  if (std::string remark = editor.document.takeRemark(); !remark.empty()) {
    editor.dialogs.emplace_back(Prompt{"Your keys have moved", std::move(remark)});
    changed = true;
  }
  changed = autosave(editor) || changed;
  if (now >= editor.nextFileCheck && interactive(editor) && !editor.input.press && !editor.document.staging()) {
    constexpr double kFileCheckInterval = 2;
    editor.nextFileCheck = now + kFileCheckInterval;
    changed = offerReload(editor) || changed;
  }
  return changed;
}

void noteUnsavedWork(Editor& editor, std::optional<RecoverySlot> recoveredFrom) {
  if (editor.finished) return;
  // What a dialog has staged is only a preview.
  const Document& document = editor.document;
  const Map& map = editor.gesture || !editor.stagedLabel.empty() ? document.map() : document.committed();
  const bool unsaved = document.modified() || map != document.committed();
  editor.autosave.follow(unsaved ? std::optional(UnsavedWork{map, editor.origin}) : std::nullopt, editor.now,
                         std::move(recoveredFrom));
}

std::optional<double> nextTick(const Editor& editor) {
  constexpr double kProgressInterval = 0.1;
  if (movingByKeys(editor)) return editor.now;
  std::optional<double> next = editor.autosave.due();
  const auto also = [&](double time) { next = std::min(time, next.value_or(time)); };
  if (editor.job || generatingPreview(editor)) also(editor.now + kProgressInterval);
  if (waterMoves(editor)) also(editor.now + (1.0 / 30));
  if (const std::optional<double> due = editor.settingsKeeper.due()) also(*due);
  if (!editor.notice.text.empty()) also(editor.notice.until);
  if (!editor.stagedLabel.empty()) also(editor.stagedAt + kStagedEditRest);
  if (editor.origin.owned && editor.nextFileCheck > editor.now) also(editor.nextFileCheck);
  return next;
}

void replaceDocument(Editor& editor, Map map, Origin origin) {
  cancelGesture(editor);
  editor.document = Document(std::move(map));
  editor.origin = std::move(origin);
  editor.declinedReload.reset();
  editor.camera = framed({}, editor.document.map(), editor.viewport);
  editor.showHint = false;
  editor.mode = Mode::kTool;
  editor.selection = {};
  editor.symmetryCentre.reset();
  editor.marker = 0;
  editor.namePlates.clear();
  editor.lastStrokeEnd.reset();
  editor.routeStart.reset();
  editor.stagedLabel.clear();
}

void notify(Editor& editor, std::string text) {
  const double seconds = 2.5 + (static_cast<double>(text.size()) / 25);
  editor.notice = {std::move(text), editor.now + seconds};
}

Overlays overlaysOf(const Editor& editor) {
  constexpr Colour kRefused = rgb(0xe5484d);
  const Preview& preview = editor.preview;
  return {editor.settings.grid, selectionOf(editor), preview.cells, preview.refusal.empty() ? preview.tint : kRefused,
          // The shader's patterns all repeat after this many seconds, which keeps its floats precise.
          waterMoves(editor) ? std::fmod(editor.now, 100) : 0};
}

int chosenTerrain(const Editor& editor) {
  return std::min(editor.settings.tools.terrain, static_cast<int>(editor.document.map().palette->size()) - 1);
}

Paint chosenPaint(const Editor& editor) {
  const ToolSettings& tools = editor.settings.tools;
  Paint paint;
  if (tools.paintColour) paint.terrain = static_cast<std::uint8_t>(chosenTerrain(editor));
  if (tools.paintElevation) paint.elevation = tools.elevation;
  return paint;
}

std::optional<Colour> chosenTint(const Editor& editor) {
  if (!editor.settings.tools.paintColour) return std::nullopt;
  return (*editor.document.map().palette)[chosenTerrain(editor)].colour;
}

std::string paintRefusal(const Editor& editor) {
  const ToolSettings& tools = editor.settings.tools;
  return tools.paintColour || tools.paintElevation ? "" : "Nothing to paint: switch on Colour or Elevation";
}

void pickUp(Editor& editor, Offset cell) {
  const Map& map = editor.document.map();
  const HexCell& picked = map.grid.at(cell);
  editor.settings.tools.terrain = picked.terrain;
  editor.settings.tools.elevation = picked.level();
  notify(editor, fmt::format("Picked up {} at elevation {}", (*map.palette)[picked.terrain].name, picked.level()));
}

std::optional<int> chosenMarker(const Editor& editor) { return indexOfMarker(editor.document.map(), editor.marker); }

Offset symmetryCentreOf(const Editor& editor) {
  const CellRect bounds = editor.document.map().grid.bounds();
  return clamped(editor.symmetryCentre.value_or(bounds.middle()), bounds);
}

Symmetry symmetryOf(const Editor& editor) {
  return {editor.settings.tools.symmetry, editor.document.map().grid.layout(), symmetryCentreOf(editor)};
}

Shared<CellSet> selectionOf(const Editor& editor) {
  return editor.selectionShape == editor.document.map().grid.shape() ? editor.selection : Shared<CellSet>();
}

void select(Editor& editor, Shared<CellSet> cells) {
  editor.selection = std::move(cells);
  editor.selectionShape = editor.document.map().grid.shape();
}

CellSet masked(const CellSet& selection, CellSet cells) {
  return selection.empty() ? std::move(cells) : cells & selection;
}

}  // namespace hexmap
