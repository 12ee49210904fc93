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

using DragPurpose = InputState::DragPurpose;

/// Returns the map that mouse picking uses. During a drag it is the map from the start of the drag, so that raising or
/// revealing ground does not change which hex is under the pointer.
const Map& aimedMap(const Tab& tab) {
  if (tab.use.gesture) return tab.use.mapAtPress;
  return playersWatch(tab.open) ? visibleMap(tab.open) : tab.open.document.committed();
}

/// The ray from the camera through the mouse pointer, and where it hits the ground. It is cast once for each mouse
/// event.
struct PointerRay {
  Ray ray;
  std::optional<MapRayHit> ground;
};

/// Casts a ray through the mouse pointer. Returns nothing while the pointer is outside the viewport, or a dialog is
/// open.
std::optional<PointerRay> castRay(const Tab& tab) {
  if (!tab.input.pixel || !tab.dialogs.empty()) return std::nullopt;
  const Map& map = aimedMap(tab);
  const Ray ray = rayThrough(viewOf(tab.camera, map, tab.editor.viewport), *tab.input.pixel + tab.input.grab);
  return PointerRay{ray, pick(map, ray)};
}

/// Returns the map position under the pointer, in hex radii. Beyond the map's edge, it uses a horizontal plane at the
/// map's lowest elevation.
std::optional<glm::dvec2> aimedPoint(const Map& map, const std::optional<PointerRay>& aim) {
  if (!aim) return std::nullopt;
  const std::optional<glm::dvec3> point =
      aim->ground ? aim->ground->point : meetPlane(aim->ray, map.grid.levels().low * map.style.levelHeight());
  return point ? std::optional(undisplaced(map, planOf(*point))) : std::nullopt;
}

/// Calls a tool through `act`, and then shows any message or starts any background job that the tool has requested.
void withContext(Tab& tab, const std::function<void(ToolContext&)>& act, const std::optional<PointerRay>& aim = {}) {
  ToolContext context{tab.open, tab.editor.settings.tools, tab.editor.clipboard};
  if (activeTool(tab).followsPointer) context.point = aimedPoint(aimedMap(tab), aim);
  act(context);
  tab.use.previewFor.reset();
  // A tool's message is shown even in the players' view, because the tools allowed there reveal no secrets.
  if (context.notice) notifyAnyone(tab, *context.notice);
  if (context.done) tab.use.temporaryTool.reset();
  if (context.edit) runEdit(tab, *context.edit);
  if (context.findState) {
    runJob(tab, "Measuring", [find = context.findState](const Progress& progress) -> TabCallback {
      return [state = find(progress)](Tab& done) {
        done.open.tools.state = state;
        done.use.previewFor.reset();
      };
    });
  }
  if (!context.findSelection) return;
  runJob(tab, "Select", [find = context.findSelection](const Progress& progress) -> TabCallback {
    return [cells = Shared<CellSet>(find(progress))](Tab& done) { select(done.open, cells); };
  });
}

/// Returns the hex under the pointer. On a wrapping map, its column may lie beyond the map's edge. With `offMap`,
/// positions beside the map count too, so that a brush stroke can run over the edge.
std::optional<Offset> aimedPlace(const Tab& tab, const std::optional<PointerRay>& aim, bool offMap) {
  if (!aim) return std::nullopt;
  const Map& map = aimedMap(tab);
  const GridShape& shape = map.grid.shape();
  const auto offMapAt = [&](double height) -> std::optional<Offset> {
    const std::optional<glm::dvec3> point = meetPlane(aim->ray, height);
    if (!offMap || !point) return std::nullopt;
    const int aside = std::ranges::max(lapsOf(shape)) * shape.width;
    const Offset place = clamped(cellAt(shape.layout, planOf(*point)),
                                 grown({{-aside, 0}, {shape.width + aside, shape.height}}, 2 * kMaxBrushRadius));
    return map.grid.topology().find(place) ? std::nullopt : std::optional(place);
  };

  const std::optional<MapRayHit>& ground = aim->ground;
  if (!ground) return offMapAt(map.grid.levels().low * map.style.levelHeight());
  const Offset place{ground->cell.col + (ground->lap * shape.width), ground->cell.row};
  // A picking ray that enters a cut-out hex hits the side wall of the hex behind that hole, below its top surface.
  const double top = topOf(map, place).y;
  const bool belowTop = ground->point.y < top - (map.style.levelHeight() / 4);
  return activeTool(tab).aimsAtHoles && belowTop ? offMapAt(top).value_or(place) : place;
}

std::optional<Offset> cellUnder(const Tab& tab, const std::optional<PointerRay>& aim) {
  const std::optional<Offset> place = aimedPlace(tab, aim, false);
  return place ? visibleMap(tab.open).grid.topology().find(*place) : std::nullopt;
}

/// Returns the hex under the pointer during a drag. On an east-west wrapping map, its column is relative to the copy of
/// the map in which the drag began.
std::optional<Offset> gesturePlace(Tab& tab, const std::optional<PointerRay>& aim) {
  InputState& input = tab.input;
  const GridShape& shape = visibleMap(tab.open).grid.shape();
  const double moved = tab.camera.target.x - std::exchange(input.gestureFocus, tab.camera.target.x);
  if (shape.wrap) input.gestureLap += static_cast<int>(std::lround(moved / lapWidth(shape)));
  const std::optional<Offset> place = aimedPlace(tab, aim, true);
  return place ? std::optional(Offset{place->col - (input.gestureLap * shape.width), place->row}) : std::nullopt;
}

std::optional<ToolInput> inputFor(const Tab& tab, const Tool& tool, const std::optional<PointerRay>& aim) {
  const Map& map = tab.open.document.committed();
  if (const std::optional<glm::dvec2> pixel = tab.input.pixel; pixel && tool.takesMarkers) {
    for (const MarkerNameArea& area : tab.use.markerNames | std::views::reverse) {
      const std::optional<int> index =
          glm::clamp(*pixel, area.min, area.max) == *pixel ? map.markers->indexOf(area.marker) : std::nullopt;
      if (index) return ToolInput{(*map.markers)[*index].cell, tab.input.keys, area.marker};
    }
  }
  const std::optional<Offset> place = aimedPlace(tab, aim, tool.worksOffMap);
  return place ? std::optional(ToolInput{map.grid.shape().wrapped(*place), tab.input.keys}) : std::nullopt;
}

void continueGesture(Tab& tab, Offset cell, const std::optional<PointerRay>& aim) {
  tab.input.gestureCell = cell;
  withContext(tab, [&](ToolContext& context) { tab.use.preview = tab.use.gesture->update(context, cell); }, aim);
}

void beginGesture(Tab& tab) {
  const Tool& tool = activeTool(tab);
  commitStagedEdit(tab.open);
  const std::optional<PointerRay> aim = castRay(tab);
  const std::optional<ToolInput> input = inputFor(tab, tool, aim);
  if (!input) return;
  tab.input.hovered = cellUnder(tab, aim);
  const Map aimed = aimedMap(tab);
  withContext(tab, [&](ToolContext& context) { tab.use.gesture = tool.begin(context, *input); }, aim);
  if (!tab.use.gesture) return;
  tab.use.mapAtPress = aimed;
  const GridShape shape = visibleMap(tab.open).grid.shape();
  const Offset place =
      shape.wrap ? shape.placeNear(input->cell, aimedPlace(tab, aim, true).value_or(input->cell)) : input->cell;
  tab.input.gestureLap = shape.lapOf(place);
  tab.input.gestureFocus = tab.camera.target.x;
  continueGesture(tab, input->cell, aim);
  if (input->marker.empty()) return;
  // A marker that is dragged by its label stays put until the pointer has moved by a hex, even if a hill hides the
  // marker's own hex.
  const glm::dvec2 pixel = *tab.input.pixel;
  tab.input.grab = pixelOf(viewOf(tab), topOf(visibleMap(tab.open), place)).value_or(pixel) - pixel;
  tab.input.gestureCell = gesturePlace(tab, castRay(tab)).value_or(input->cell);
}

void endGesture(Tab& tab) {
  if (const std::unique_ptr<Gesture> gesture = std::move(tab.use.gesture))
    withContext(tab, [&](ToolContext& context) { gesture->end(context); });
  tab.use.mapAtPress = {};
}

}  // namespace

void pointerDown(Tab& tab, MouseButton button, glm::dvec2 pixel, ModifierKeys keys) {
  InputState& input = tab.input;
  const bool usable = interactive(tab) || (previewing(tab) && button != MouseButton::kLeft);
  if (input.press || !usable) return;
  input.pixel = pixel;
  input.keys = keys;
  input.press = {button, DragPurpose::kUndecided, pixel};
  // A trackpad has no middle button, so a middle click means that the user has a mouse.
  if (button == MouseButton::kMiddle) tab.editor.trackpad = false;
  if (button != MouseButton::kLeft || tab.editor.environment.viewer) return;
  input.press->drag = input.spaceHeld ? DragPurpose::kPan : DragPurpose::kTool;
  if (input.press->drag == DragPurpose::kTool) beginGesture(tab);
}

void pointerMove(Tab& tab, glm::dvec2 pixel) {
  InputState& input = tab.input;
  input.pixel = pixel;
  if (tab.use.gesture) {
    const std::optional<PointerRay> aim = castRay(tab);
    input.hovered = cellUnder(tab, aim);
    const std::optional<Offset> cell = gesturePlace(tab, aim);
    if (cell && (*cell != input.gestureCell || activeTool(tab).followsPointer)) continueGesture(tab, *cell, aim);
  } else if (input.press && input.press->drag != DragPurpose::kTool) {
    dragCamera(tab, *input.press, pixel);
  }
}

void pointerUp(Tab& tab, MouseButton button) {
  if (!tab.input.press || tab.input.press->button != button) return;
  const bool clicked = tab.input.press->drag == DragPurpose::kUndecided && interactive(tab) && !playersWatch(tab.open);
  tab.input.press.reset();
  tab.input.grab = {};
  endGesture(tab);
  if (!clicked || button != MouseButton::kRight) return;
  if (const std::optional<Offset> cell = hoveredCell(tab))
    withContext(tab, [&](ToolContext& context) { pickUp(context, *cell); });
}

void releaseAll(Tab& tab) {
  endGesture(tab);
  tab.input = {};
}

void cancelGesture(Tab& tab) {
  if (const std::unique_ptr<Gesture> gesture = std::move(tab.use.gesture)) {
    tab.open.document.cancel();
    withContext(tab, [&](ToolContext& context) { gesture->cancel(context); });
  }
  tab.use.preview = {};
  tab.use.previewFor.reset();
}

std::optional<Offset> hoveredCell(const Tab& tab) { return cellUnder(tab, castRay(tab)); }

void refreshPreview(Tab& tab) {
  if (tab.use.gesture) return;
  const std::optional<PointerRay> aim = castRay(tab);
  tab.input.hovered = cellUnder(tab, aim);
  const Tool& tool = activeTool(tab);
  const bool aiming = interactive(tab) && !tab.editor.environment.viewer && !tab.open.document.staging() &&
                      (!tab.input.press || tab.input.press->drag == DragPurpose::kUndecided);
  const std::optional<ToolInput> input = aiming ? inputFor(tab, tool, aim) : std::nullopt;
  if (!input && (!tool.rest || tab.open.document.staging())) {
    cancelGesture(tab);
    return;
  }
  const ToolPreviewCacheKey inputs{tool.id,
                                   tab.open.document.history().state(),
                                   input,
                                   tab.editor.settings.tools,
                                   selectionOf(tab.open),
                                   tab.editor.clipboard,
                                   tab.open.tools.state.has_value(),
                                   tab.open.paint};
  if (tab.use.previewFor == inputs) return;
  tab.use.previewFor = inputs;
  tab.use.preview = input ? tool.preview(toolView(tab), *input) : tool.rest(toolView(tab));
  if (std::optional<Map>& ghost = tab.use.preview.ghost)
    ghost = withExposedHexesHidden(tab.open.document.committed(), *ghost);
  if (input && tab.use.preview.cells->empty() && !inputs.selection->empty() &&
      visibleMap(tab.open).grid.topology().exists(input->cell) && !inputs.selection->contains(input->cell)) {
    tab.use.preview.refusal = "Tools work only inside the selection. Escape deselects";
  }
}

}  // namespace hexmap
