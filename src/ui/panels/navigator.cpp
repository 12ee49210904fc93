#include <cmath>

#include "editor/commands/actions.h"
#include "editor/commands/edit_commands.h"
#include "editor/storage/settings.h"
#include "scene/minimap.h"
#include "ui/controls/widgets.h"
#include "ui/interface.h"
#include "ui/theme.h"

// The compass and the minimap, in the map's top right corner.

namespace hexmap {
namespace {

void drawCompass(Editor& editor, float side) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  if (ImGui::InvisibleButton("compass", {side, side})) runAction(editor, actionWithId(editor.actions, "view.north"));
  tooltip("Compass", "Click to face north");
  const auto angle = static_cast<float>(glm::radians(-editor.user.camera.yaw));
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
}

/// The ground that a corner of the picture shows, or a place far off in that direction.
glm::dvec2 groundAtCorner(const Editor& editor, const View& view, glm::dvec2 share) {
  const Ray ray = rayThrough(view, share * glm::dvec2(view.pixels));
  const glm::dvec3 farOff = ray.at(8 * view.focus);
  const glm::dvec3 ground = meetPlane(ray, editor.user.camera.target.y).value_or(farOff);
  return planOf(view.orthographic || glm::distance(ground, view.eye) < 8 * view.focus ? ground : farOff);
}

void drawMinimap(Editor& editor, const Interface& ui, float longerSide) {
  const GridShape shape = editor.open.document.map().grid.shape();
  const glm::vec2 size =
      glm::max(glm::round(glm::vec2(ui.minimapSize) * (longerSide / Minimap::kLongerSide)), em(0.5F));
  const ImVec2 min = ImGui::GetCursorScreenPos();
  const ImVec2 max(min.x + size.x, min.y + size.y);
  ImGui::InvisibleButton("minimap", {size.x, size.y});
  if (ImGui::IsItemActive() && ImGui::IsMousePosValid()) {
    const ImVec2 mouse = ImGui::GetMousePos();
    lookAt(editor, fromMinimap(shape, glm::vec2(mouse.x - min.x, mouse.y - min.y) / size));
  }
  ImDrawList* list = ImGui::GetWindowDrawList();
  list->AddRectFilled(min, max, kOverlayGround);
  list->AddImage(ui.minimap, min, max);

  const View view = viewOf(editor);
  list->PushClipRect(min, max, true);
  for (const int lap : lapsOf(shape)) {
    for (const glm::dvec2 corner : {glm::dvec2(0, 0), glm::dvec2(1, 0), glm::dvec2(1, 1), glm::dvec2(0, 1)}) {
      const glm::vec2 point =
          glm::vec2(toMinimap(shape, groundAtCorner(editor, view, corner) + glm::dvec2(lap * lapWidth(shape), 0))) *
          size;
      list->PathLineTo({min.x + point.x, min.y + point.y});
    }
    list->PathStroke(IM_COL32_WHITE, ImDrawFlags_Closed, em(0.09F));
  }
  const glm::vec2 target = glm::vec2(toMinimap(shape, planOf(editor.user.camera.target))) * size;
  list->AddCircleFilled({min.x + target.x, min.y + target.y}, em(0.2F), kOverlayGround);
  list->AddCircleFilled({min.x + target.x, min.y + target.y}, em(0.12F), IM_COL32_WHITE);
  list->PopClipRect();
  list->AddRect(min, max, kOverlayGround, 0, 0, em(0.125F));
}

}  // namespace

void drawNavigator(Editor& editor, Interface& ui) {
  const glm::vec2 corner(ui.screen.corner);
  const glm::vec2 size(ui.screen.size);
  ImVec2 topRight(corner.x + size.x - em(0.6F), corner.y + em(0.6F));
  ui.navigatorArea = {topRight, topRight};
  if (editor.open.showing == Showing::kPresentation) return;
  if (editor.user.settings.view[kViewMinimapOption]) {
    beginFloating("minimap", topRight, {1, 0});
    drawMinimap(editor, ui, std::min(em(9), std::min(size.x, size.y) / 4));
    ui.navigatorArea.Add(ImGui::GetCurrentWindow()->Rect());
    topRight.x -= ImGui::GetWindowWidth() + em(0.4F);
    ImGui::End();
  }
  beginFloating("compass", topRight, {1, 0});
  drawCompass(editor, em(2.8F));
  ui.navigatorArea.Add(ImGui::GetCurrentWindow()->Rect());
  ImGui::End();
}

}  // namespace hexmap
