#include "editor/editor.h"

#include "editor/examples.h"
#include "editor/file_commands.h"
#include "editor/input.h"
#include "editor/job.h"
#include "editor/new_map.h"

namespace hexmap {
namespace {

/// Text in a field that keeps the caret must reach the recovery copy too.
constexpr double kStagedEditRest = 3;

bool waterMoves(const Editor& editor) {
  const HexCell layers = editor.document.map().grid.extent().layers();
  return editor.settings.animateWater && (layers.water != 0 || layers.river != 0);
}

bool generatingPreview(const Editor& editor) {
  const NewMapForm* form = editor.dialogs.empty() ? nullptr : std::get_if<NewMapForm>(&editor.dialogs.back());
  return form != nullptr && form->generating;
}

}  // namespace

Editor::Editor(Environment surroundings)
    : environment(std::move(surroundings)),
      settings(loadSettings(environment.settingsFile)),
      settingsKeeper(environment.settingsFile, settings),
      document(mapOf(allExamples().front())),
      autosave(environment.recoveryFolder, environment.disk, environment.wake),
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
  const std::optional<std::string> error = editor.autosave.error();
  editor.autosave.update(editor.document, editor.origin, now);
  if (now >= editor.nextFileCheck && interactive(editor) && !editor.input.press && !editor.document.staging()) {
    constexpr double kFileCheckInterval = 2;
    editor.nextFileCheck = now + kFileCheckInterval;
    changed = offerReload(editor) || changed;
  }
  return changed || error != editor.autosave.error();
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

void replaceDocument(Editor& editor, Map map, Origin origin, std::optional<RecoverySlot> recoveredFrom) {
  cancelGesture(editor);
  editor.autosave.restart(std::move(recoveredFrom));
  editor.document = Document(std::move(map));
  editor.origin = std::move(origin);
  editor.declinedReload.reset();
  editor.camera = framed({}, editor.document.map(), editor.viewport);
  editor.showHint = false;
  editor.mode = Mode::kTool;
  editor.selection = {};
  editor.symmetryCentre.reset();
  editor.marker.reset();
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

std::optional<int> chosenMarker(const Editor& editor) {
  return editor.marker && *editor.marker < std::ssize(*editor.document.map().markers) ? editor.marker : std::nullopt;
}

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
