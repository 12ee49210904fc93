#include <cmath>
#include <ranges>

#include "edit/marker_edit.h"
#include "edit/secret_keeping.h"
#include "editor/input/input.h"
#include "editor/job.h"
#include "editor/storage/settings.h"
#include "editor/tools/shared_options.h"
#include "scene/picking.h"

namespace hexmap {
namespace {

using Drag = InputState::Drag;

/// The map that the pointer aims at. During a gesture it stays as it was, so ground that rises, or that a reveal
/// uncovers, does not move the aim.
const Map& aimedMap(const Editor& editor) {
  if (editor.use.gesture) return editor.use.mapAtPress;
  return playersWatch(editor.open) ? visibleMap(editor.open) : editor.open.document.committed();
}

/// On the ground under the pointer, or beside the map at its lowest level.
std::optional<glm::dvec2> aimedPoint(const Editor& editor) {
  if (!editor.input.pixel) return std::nullopt;
  const Map& map = editor.open.document.committed();
  const Ray ray = rayThrough(viewOf(editor), *editor.input.pixel);
  const std::optional<Pick> ground = pick(map, ray);
  const std::optional<glm::dvec3> point =
      ground ? ground->point : meetPlane(ray, map.grid.levels().low * map.style.levelHeight());
  return point ? std::optional(undisplaced(map, planOf(*point))) : std::nullopt;
}

/// Lets a tool act, and then does what it has asked for.
void withContext(Editor& editor, const std::function<void(ToolContext&)>& act) {
  ToolContext context{editor.open, editor.user.settings.tools, editor.user.clipboard};
  if (activeTool(editor).followsPointer) context.point = aimedPoint(editor);
  act(context);
  editor.use.previewFor.reset();
  // Only tools that know nothing but the players' map can be used while they watch.
  if (context.notice) notifyAnyone(editor, *context.notice);
  if (context.done) editor.use.interlude.reset();
  if (context.edit) runEdit(editor, *context.edit);
  if (context.findState) {
    runJob(editor, "Measuring", [find = context.findState](const Progress& progress) -> Continuation {
      return [state = find(progress)](Editor& done) {
        done.open.toolState = state;
        done.use.previewFor.reset();
      };
    });
  }
  if (!context.findSelection) return;
  runJob(editor, "Select", [find = context.findSelection](const Progress& progress) -> Continuation {
    return [cells = Shared<CellSet>(find(progress))](Editor& done) { select(done.open, cells); };
  });
}

/// Beside the map, tools aim at a level plane, so a stroke can run over the rim. The result may be in any lap.
std::optional<Offset> aimedPlace(const Editor& editor, bool offMap) {
  if (!editor.input.pixel || !editor.dialogs.empty()) return std::nullopt;
  const Map& map = aimedMap(editor);
  const GridShape& shape = map.grid.shape();
  const Ray ray =
      rayThrough(viewOf(editor.user.camera, map, editor.user.viewport), *editor.input.pixel + editor.input.grab);
  const auto offMapAt = [&](double height) -> std::optional<Offset> {
    const std::optional<glm::dvec3> point = meetPlane(ray, height);
    if (!offMap || !point) return std::nullopt;
    const int aside = std::ranges::max(lapsOf(shape)) * shape.width;
    const Offset place = clamped(cellAt(shape.layout, planOf(*point)),
                                 grown({{-aside, 0}, {shape.width + aside, shape.height}}, 2 * kMaxBrushRadius));
    return map.grid.topology().find(place) ? std::nullopt : std::optional(place);
  };

  const std::optional<Pick> ground = pick(map, ray);
  if (!ground) return offMapAt(map.grid.levels().low * map.style.levelHeight());
  const Offset place{ground->cell.col + (ground->lap * shape.width), ground->cell.row};
  // Through a hole one sees the skirt of the cell behind it.
  const double top = topOf(map, place).y;
  const bool belowTop = ground->point.y < top - (map.style.levelHeight() / 4);
  return activeTool(editor).aimsAtHoles && belowTop ? offMapAt(top).value_or(place) : place;
}

/// The place under the pointer, as the gesture counts laps.
std::optional<Offset> gesturePlace(Editor& editor) {
  InputState& input = editor.input;
  const GridShape& shape = visibleMap(editor.open).grid.shape();
  const double moved = editor.user.camera.target.x - std::exchange(input.gestureFocus, editor.user.camera.target.x);
  if (shape.wrap) input.gestureLap += static_cast<int>(std::lround(moved / lapWidth(shape)));
  const std::optional<Offset> place = aimedPlace(editor, true);
  return place ? std::optional(Offset{place->col - (input.gestureLap * shape.width), place->row}) : std::nullopt;
}

std::optional<ToolInput> inputFor(const Editor& editor, const Tool& tool) {
  const Map& map = editor.open.document.committed();
  if (const std::optional<glm::dvec2> pixel = editor.input.pixel; pixel && tool.takesMarkers) {
    for (const NamePlate& plate : editor.use.namePlates | std::views::reverse) {
      const std::optional<int> index =
          glm::clamp(*pixel, plate.min, plate.max) == *pixel ? map.markers->indexOf(plate.marker) : std::nullopt;
      if (index) return ToolInput{(*map.markers)[*index].cell, editor.input.keys, plate.marker};
    }
  }
  const std::optional<Offset> place = aimedPlace(editor, tool.worksOffMap);
  return place ? std::optional(ToolInput{map.grid.shape().wrapped(*place), editor.input.keys}) : std::nullopt;
}

void continueGesture(Editor& editor, Offset cell) {
  editor.input.gestureCell = cell;
  withContext(editor, [&](ToolContext& context) { editor.use.preview = editor.use.gesture->update(context, cell); });
}

void beginGesture(Editor& editor) {
  const Tool& tool = activeTool(editor);
  const std::optional<ToolInput> input = inputFor(editor, tool);
  if (!input) return;
  commitStagedEdit(editor.open);
  const Map aimed = aimedMap(editor);
  withContext(editor, [&](ToolContext& context) { editor.use.gesture = tool.begin(context, *input); });
  if (!editor.use.gesture) return;
  editor.use.mapAtPress = aimed;
  const GridShape shape = visibleMap(editor.open).grid.shape();
  const Offset place =
      shape.wrap ? shape.placeNear(input->cell, aimedPlace(editor, true).value_or(input->cell)) : input->cell;
  editor.input.gestureLap = shape.lapOf(place);
  editor.input.gestureFocus = editor.user.camera.target.x;
  continueGesture(editor, input->cell);
  if (input->marker.empty()) return;
  // The marker stays where it is until the pointer has moved by a cell, even if a hill hides its own.
  const glm::dvec2 pixel = *editor.input.pixel;
  editor.input.grab = pixelOf(viewOf(editor), topOf(visibleMap(editor.open), place)).value_or(pixel) - pixel;
  editor.input.gestureCell = gesturePlace(editor).value_or(input->cell);
}

void endGesture(Editor& editor) {
  if (const std::unique_ptr<Gesture> gesture = std::move(editor.use.gesture))
    withContext(editor, [&](ToolContext& context) { gesture->end(context); });
  editor.use.mapAtPress = {};
}

void dragCamera(Editor& editor, InputState::Press& press, glm::dvec2 pixel) {
  const Map& map = visibleMap(editor.open);
  // Measured against the picture, so it feels the same on any display.
  const glm::dvec2 drag = pixel - press.pixel;
  const glm::dvec2 share = drag / static_cast<double>(editor.user.viewport.y);
  if (press.drag == Drag::kUndecided) {
    constexpr double kClickWobble = 0.006;
    if (glm::length(share) < kClickWobble) return;
    press.drag = editor.input.keys.shift ? Drag::kPan : Drag::kOrbit;
    editor.user.camera = refocused(editor.user.camera, map, editor.user.viewport);
  }
  constexpr glm::dvec2 kDegreesPerPicture(220, 150);
  editor.user.camera = press.drag == Drag::kPan ? panned(editor.user.camera, map, editor.user.viewport, drag)
                                                : orbited(editor.user.camera, share.x * kDegreesPerPicture.x,
                                                          share.y * kDegreesPerPicture.y);
  press.pixel = pixel;
}

}  // namespace

void pointerDown(Editor& editor, Button button, glm::dvec2 pixel, Modifiers keys) {
  InputState& input = editor.input;
  const bool usable = interactive(editor) || (previewing(editor) && button != Button::kLeft);
  if (input.press || !usable) return;
  input.pixel = pixel;
  input.keys = keys;
  input.press = {button, Drag::kUndecided, pixel};
  // No trackpad has that button.
  if (button == Button::kMiddle) editor.user.trackpad = false;
  if (button != Button::kLeft || editor.environment.viewer) return;
  input.press->drag = input.spaceHeld ? Drag::kPan : Drag::kTool;
  if (input.press->drag == Drag::kTool) beginGesture(editor);
}

void pointerMove(Editor& editor, glm::dvec2 pixel) {
  InputState& input = editor.input;
  input.pixel = pixel;
  if (editor.use.gesture) {
    const std::optional<Offset> cell = gesturePlace(editor);
    if (cell && (*cell != input.gestureCell || activeTool(editor).followsPointer)) continueGesture(editor, *cell);
  } else if (input.press && input.press->drag != Drag::kTool) {
    dragCamera(editor, *input.press, pixel);
  }
}

void pointerUp(Editor& editor, Button button) {
  if (!editor.input.press || editor.input.press->button != button) return;
  const bool clicked =
      editor.input.press->drag == Drag::kUndecided && interactive(editor) && !playersWatch(editor.open);
  editor.input.press.reset();
  editor.input.grab = {};
  endGesture(editor);
  if (!clicked || button != Button::kRight) return;
  if (const std::optional<Offset> cell = hoveredCell(editor))
    withContext(editor, [&](ToolContext& context) { pickUp(context, *cell); });
}

void wheelTurned(Editor& editor, glm::dvec2 pixel, double notches) {
  constexpr double kPerNotch = 0.84;
  editor.user.camera =
      zoomed(editor.user.camera, visibleMap(editor.open), editor.user.viewport, pixel, std::pow(kPerNotch, notches));
}

void scrolled(Editor& editor, glm::dvec2 pixel, glm::dvec2 notches, Modifiers keys) {
  // No wheel turns and tilts at once, and no fingers move along just one axis.
  constexpr double kAtOnce = 0.15;
  constexpr double kSecondsPerNotch = 0.05;
  User& user = editor.user;
  const Options& view = user.settings.view;
  glm::dvec2& last = editor.input.lastScrolls;
  last = glm::mix(last, glm::dvec2(editor.now), glm::notEqual(notches, glm::dvec2(0)));
  if (view.automatic(kViewScrollingOption) && editor.now - std::min(last.x, last.y) < kAtOnce &&
      !std::exchange(user.trackpad, true))
    notifyAnyone(editor, "Two fingers now pan. Pinch, or hold Ctrl, to zoom. View > Scrolling changes that");

  const bool pans =
      (view.automatic(kViewScrollingOption) ? user.trackpad : view[kViewScrollingOption] == Scrolling::kPan) &&
      !keys.control;
  if (!pans && notches.y != 0) wheelTurned(editor, pixel, std::exchange(notches.y, 0));
  if (notches == glm::dvec2(0) || keys.control) return;
  user.camera = refocused(user.camera, visibleMap(editor.open), user.viewport);
  moveCamera(editor, keys.shift && pans ? CameraMove{.orbit = notches * glm::dvec2(-1, 1)} : CameraMove{.pan = notches},
             kSecondsPerNotch);
}

void fingersMoved(Editor& editor, glm::dvec2 pixel, glm::dvec2 drag, double spread, double turn) {
  cancelGesture(editor);
  editor.input.press.reset();
  const Map& map = visibleMap(editor.open);
  User& user = editor.user;
  user.camera = panned(refocused(user.camera, map, user.viewport), map, user.viewport, drag);
  user.camera = orbited(zoomed(user.camera, map, user.viewport, pixel, 1 / spread), -turn, 0);
}

void releaseAll(Editor& editor) {
  endGesture(editor);
  editor.input = {};
}

void cancelGesture(Editor& editor) {
  if (const std::unique_ptr<Gesture> gesture = std::move(editor.use.gesture)) {
    editor.open.document.cancel();
    withContext(editor, [&](ToolContext& context) { gesture->cancel(context); });
  }
  editor.use.preview = {};
  editor.use.previewFor.reset();
}

std::optional<Offset> hoveredCell(const Editor& editor) {
  const std::optional<Offset> place = aimedPlace(editor, false);
  return place ? visibleMap(editor.open).grid.topology().find(*place) : std::nullopt;
}

void refreshPreview(Editor& editor) {
  if (editor.use.gesture) return;
  const Tool& tool = activeTool(editor);
  const bool aiming = interactive(editor) && !editor.environment.viewer && !editor.open.document.staging() &&
                      (!editor.input.press || editor.input.press->drag == Drag::kUndecided);
  const std::optional<ToolInput> input = aiming ? inputFor(editor, tool) : std::nullopt;
  if (!input && (!tool.rest || editor.open.document.staging())) {
    cancelGesture(editor);
    return;
  }
  const PreviewInputs inputs{tool.id,
                             editor.open.document.history().state(),
                             input,
                             editor.user.settings.tools,
                             selectionOf(editor.open),
                             editor.user.clipboard,
                             editor.open.toolState.has_value(),
                             editor.open.fieldBrush,
                             editor.open.terrainBrush,
                             editor.open.newColour};
  if (editor.use.previewFor == inputs) return;
  editor.use.previewFor = inputs;
  editor.use.preview = input ? tool.preview(toolView(editor), *input) : tool.rest(toolView(editor));
  if (std::optional<Map>& ghost = editor.use.preview.ghost)
    ghost = withExposedHexesHidden(editor.open.document.committed(), *ghost);
  if (input && editor.use.preview.cells->empty() && !inputs.selection->empty() &&
      visibleMap(editor.open).grid.topology().exists(input->cell) && !inputs.selection->contains(input->cell)) {
    editor.use.preview.refusal = "Tools work only inside the selection. Escape deselects";
  }
}

}  // namespace hexmap
