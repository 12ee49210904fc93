#include "editor/dialog_commands.h"

#include "edit/sculpt.h"
#include "edit/water_edit.h"
#include "editor/export_commands.h"
#include "editor/file_commands.h"
#include "editor/job.h"
#include "editor/new_map.h"
#include "map/reframe.h"

namespace hexmap {
namespace {

struct FormEdit {
  std::string label;
  std::function<Result<Map>(Map, const Progress&)> edit;
  Continuation then;
};

std::optional<FormEdit> editOf(const Editor& editor, const Dialog& dialog) {
  const GridShape shape = editor.document.committed().grid.shape();
  if (const auto* form = std::get_if<ResizeForm>(&dialog)) {
    HexCell fill{.terrain = static_cast<std::uint8_t>(chosenTerrain(editor))};
    fill.setLevel(form->elevation);
    const CellRect frame = frameOf(*form, shape);
    const auto follow = [frame](Editor& done) {
      if (auto& centre = done.symmetryCentre)
        centre = Offset{centre->col - frame.begin.col, centre->row - frame.begin.row};
      done.selection = {};
      done.lastStrokeEnd.reset();
      done.routeStart.reset();
      done.camera = framed(done.camera, done.document.map(), done.viewport);
    };
    return FormEdit{"Resize",
                    [=](const Map& map, const Progress& progress) { return reframe(map, frame, fill, progress); },
                    follow};
  }
  if (const auto* form = std::get_if<ShiftForm>(&dialog)) {
    return FormEdit{
        "Shift heights", [levels = form->levels, selection = selectionOf(editor)](Map map, const Progress& progress) {
          map.grid = selection->empty() ? shiftMap(map.grid, levels, progress)
                                        : floodDug(map.grid, shiftLevels(map.grid, *selection, levels, progress),
                                                   *selection, map.grid.bounds());
          return map;
        }};
  }
  if (const auto* form = std::get_if<SeaLevelForm>(&dialog)) {
    return FormEdit{
        "Sea level", [level = form->level, selection = selectionOf(editor)](Map map, const Progress& progress) {
          map.grid =
              setSeaLevel(map.grid, selection->empty() ? CellSet(map.grid.bounds()) : *selection, level, progress);
          return map;
        }};
  }
  if (const auto* form = std::get_if<DeleteColourForm>(&dialog)) {
    return FormEdit{"Delete colour",
                    [form = *form](const Map& map, const Progress& progress) {
                      return deleteEntry(map, form.index, form.replacement, progress);
                    },
                    [form = *form](Editor& done) {
                      done.settings.tools.terrain = form.replacement - (form.replacement > form.index ? 1 : 0);
                    }};
  }
  return std::nullopt;
}

}  // namespace

void closeDialog(Editor& editor) {
  editor.dialogs.pop_back();
  if (editor.stagedLabel.empty() && !editor.gesture) editor.document.cancel();
  editor.camera = std::exchange(editor.cameraBeforePreview, std::nullopt).value_or(editor.camera);
}

void answerPrompt(Editor& editor, std::size_t choice) {
  const Continuation run = std::get<Prompt>(editor.dialogs.back()).choices[choice].run;
  closeDialog(editor);
  if (run) run(editor);
}

CellRect frameOf(const ResizeForm& form, const GridShape& shape) {
  return {{-form.west, -form.north}, {shape.width + form.east, shape.height + form.south}};
}

void previewForm(Editor& editor) {
  constexpr int kMostCells = 2'000'000;
  const GridShape shape = editor.document.committed().grid.shape();
  const auto* resize = std::get_if<ResizeForm>(&editor.dialogs.back());
  const bool newMap = std::holds_alternative<NewMapForm>(editor.dialogs.back());
  if ((newMap || resize != nullptr) && !editor.cameraBeforePreview) editor.cameraBeforePreview = editor.camera;
  if (newMap) {
    previewNewMap(editor);
    return;
  }
  const std::optional<FormEdit> form = editOf(editor, editor.dialogs.back());
  editor.document.cancel();
  const CellRect result = resize != nullptr ? frameOf(*resize, shape) : shape.bounds();
  if (form && checkMapSize(result.width(), result.height()) && result.area() <= kMostCells) {
    if (Result<Map> map = form->edit(editor.document.committed(), {})) editor.document.stage(std::move(*map));
  }
  if (resize != nullptr) editor.camera = framed(editor.camera, editor.document.map(), editor.viewport);
}

void applyForm(Editor& editor) {
  const Dialog dialog = editor.dialogs.back();
  closeDialog(editor);
  if (const auto* form = std::get_if<NewMapForm>(&dialog)) createMap(editor, *form);
  if (std::holds_alternative<ExportForm>(dialog)) browseToExport(editor);
  if (const auto* form = std::get_if<HeightmapForm>(&dialog)) importHeightmap(editor, *form);
  if (const std::optional<FormEdit> form = editOf(editor, dialog)) runEdit(editor, form->label, form->edit, form->then);
}

}  // namespace hexmap
