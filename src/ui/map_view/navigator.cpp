#include <cmath>

#include "scene/minimap.h"
#include "ui/controls/widgets.h"
#include "ui/map_view/map_view.h"
#include "ui/theme.h"

// This file draws the compass and the minimap in the map's top right corner.

namespace hexmap {
namespace {

/// Draws the compass, and returns whether it was clicked.
bool drawCompass(const Camera& camera, float side) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const bool clicked = ImGui::InvisibleButton("compass", {side, side});
  tooltip("Compass", "Click to face north");
  const auto angle = static_cast<float>(glm::radians(-camera.yaw));
  const auto at = [&](float east, float north) {
    return ImVec2(corner.x + (side / 2 * (1 + (east * std::cos(angle)) + (north * std::sin(angle)))),
                  corner.y + (side / 2 * (1 + (east * std::sin(angle)) - (north * std::cos(angle)))));
  };
  ImDrawList* list = ImGui::GetWindowDrawList();
  list->AddCircleFilled(at(0, 0), side / 2, kOverlayGround);
  list->AddTriangleFilled(at(0, 0.3F), at(0.2F, -0.2F), at(-0.2F, -0.2F), IM_COL32(235, 90, 80, 255));
  list->AddTriangleFilled(at(0, -0.75F), at(-0.2F, -0.2F), at(0.2F, -0.2F), kInk);
  const ImVec2 letter = at(0, 0.6F);
  drawText(list, {letter.x - (sizeOf("N").x / 2), letter.y - em(0.5F)}, kInk, "N");
  return clicked;
}

/// Returns the ground position that is visible at a corner of the 3D viewport. If that corner shows sky, it returns a
/// distant point.
glm::dvec2 groundAtCorner(const DisplayedMap& shown, glm::dvec2 share) {
  const View& view = shown.view;
  const Ray ray = rayThrough(view, share * glm::dvec2(view.pixels));
  const glm::dvec3 farOff = ray.at(8 * view.focus);
  const glm::dvec3 ground = meetPlane(ray, shown.camera.target.y).value_or(farOff);
  return planOf(view.orthographic || glm::distance(ground, view.eye) < 8 * view.focus ? ground : farOff);
}

/// Draws the minimap, and returns the map position under the mouse while the user presses on it.
std::optional<glm::dvec2> drawMinimap(const MapView& view, float longerSide) {
  const DisplayedMap& shown = *view.shown;
  const GridShape shape = shown.withoutPreview.grid.shape();
  const glm::vec2 size =
      glm::max(glm::round(glm::vec2(view.minimapSize) * (longerSide / Minimap::kLongerSide)), em(0.5F));
  const ImVec2 min = ImGui::GetCursorScreenPos();
  const ImVec2 max(min.x + size.x, min.y + size.y);
  ImGui::InvisibleButton("minimap", {size.x, size.y});
  std::optional<glm::dvec2> pressed;
  if (ImGui::IsItemActive() && ImGui::IsMousePosValid()) {
    const ImVec2 mouse = ImGui::GetMousePos();
    pressed = fromMinimap(shape, glm::vec2(mouse.x - min.x, mouse.y - min.y) / size);
  }
  ImDrawList* list = ImGui::GetWindowDrawList();
  list->AddRectFilled(min, max, kOverlayGround);
  list->AddImage(view.minimap, min, max);

  list->PushClipRect(min, max, true);
  for (const int lap : lapsOf(shape)) {
    for (const glm::dvec2 corner : {glm::dvec2(0, 0), glm::dvec2(1, 0), glm::dvec2(1, 1), glm::dvec2(0, 1)}) {
      const glm::vec2 point =
          glm::vec2(toMinimap(shape, groundAtCorner(shown, corner) + glm::dvec2(lap * lapWidth(shape), 0))) * size;
      list->PathLineTo({min.x + point.x, min.y + point.y});
    }
    list->PathStroke(IM_COL32_WHITE, ImDrawFlags_Closed, em(0.09F));
  }
  const glm::vec2 target = glm::vec2(toMinimap(shape, planOf(shown.camera.target))) * size;
  list->AddCircleFilled({min.x + target.x, min.y + target.y}, em(0.2F), kOverlayGround);
  list->AddCircleFilled({min.x + target.x, min.y + target.y}, em(0.12F), IM_COL32_WHITE);
  list->PopClipRect();
  list->AddRect(min, max, kOverlayGround, 0, 0, em(0.125F));
  return pressed;
}

}  // namespace

MinimapOrCompassClick drawNavigator(MapView& view) {
  const glm::vec2 corner(view.screen.corner);
  const glm::vec2 size(view.screen.size);
  ImVec2 topRight(corner.x + size.x - em(0.6F), corner.y + em(0.6F));
  view.navigatorArea = {topRight, topRight};
  MinimapOrCompassClick click;
  if (view.shown->mode == ViewMode::kPresentation) return click;
  if (view.shown->settings[kViewMinimapOption]) {
    beginFloating("minimap", topRight, {1, 0});
    click.lookAt = drawMinimap(view, std::min(em(9), std::min(size.x, size.y) / 4));
    view.navigatorArea.Add(ImGui::GetCurrentWindow()->Rect());
    topRight.x -= ImGui::GetWindowWidth() + em(0.4F);
    ImGui::End();
  }
  beginFloating("compass", topRight, {1, 0});
  click.faceNorth = drawCompass(view.shown->camera, em(2.8F));
  view.navigatorArea.Add(ImGui::GetCurrentWindow()->Rect());
  ImGui::End();
  return click;
}

}  // namespace hexmap
