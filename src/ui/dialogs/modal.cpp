#include "ui/dialogs/modal.h"

#include <cmath>

#include "ui/controls/checked_fields.h"
#include "ui/controls/widgets.h"

namespace hexmap {
namespace {

constexpr const char* kModalId = "dialog";

void drawAnyDialog(Tab& tab, DialogDrawContext& modal, const Dialog& dialog) {
  switch (dialog.kind()) {
#define HEXMAP_DRAW(State, placement) \
  case DialogKind::k##State: drawDialog(tab, modal, *dialog.as<State>()); break;
    HEXMAP_DIALOGS(HEXMAP_DRAW)
#undef HEXMAP_DRAW
  }
}

void drawProgress(Job& job, const DialogDrawContext& modal) {
  if (!beginModal(modal, job.title, 22)) return;
  ImGui::ProgressBar(static_cast<float>(job.task->share()), {-FLT_MIN, 0});
  if (buttonRow(std::array<std::string, 1>{"Cancel"}) || modal.key == "Escape") job.task->cancel();
  ImGui::EndPopup();
}

}  // namespace

bool beginModal(const DialogDrawContext& modal, std::string_view title, float width) {
  const ImGuiWindow* side = ImGui::FindWindowByName(kSidePanel);
  const bool previews = modal.besideMap;
  const ImVec2 window = ImGui::GetIO().DisplaySize;
  if (previews) {
    // This dialog covers the side panel. If the panel is hidden it reappears in the next frame, and until then the
    // dialog fills the window.
    const ImRect panel = side != nullptr ? side->Rect() : ImRect({}, window);
    ImGui::SetNextWindowSizeConstraints(panel.GetSize(), panel.GetSize());
    ImGui::SetNextWindowPos(panel.Min);
  } else {
    const float fitted = std::min(em(width), window.x - em());
    ImGui::SetNextWindowSizeConstraints({fitted, 0}, {fitted, window.y - em()});
    ImGui::SetNextWindowPos({window.x / 2, window.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
  }
  ImGui::GetStyle().Colors[ImGuiCol_ModalWindowDimBg] = {0, 0, 0, previews ? 0 : 0.5F};
  skipDimming();
  if (!ImGui::IsPopupOpen(kModalId)) ImGui::OpenPopup(kModalId);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(), std::round(em(0.8F))});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
  const bool open = ImGui::BeginPopupModal(
      kModalId, nullptr, ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove);
  ImGui::PopStyleVar(2);
  if (open) {
    text(title);
    ImGui::Separator();
    ImGui::Spacing();
  }
  return open;
}

bool dialogIsBesideMap(const Tab& tab) {
  return !tab.dialogs.empty() && placementOf(tab.dialogs.back().kind()) == DialogPlacement::kBesideMap;
}

void beginScrolling() {
  const float foot = ImGui::GetFrameHeightWithSpacing() + em(1.3F);
  ImGui::BeginChild("body", {0, std::max(em(3), ImGui::GetWindowHeight() - ImGui::GetCursorPosY() - foot)});
}

std::optional<std::size_t> buttonRow(std::span<const std::string> labels, bool firstEnabled) {
  const auto widthOf = [](const std::string& label) { return std::max(em(5), sizeOf(label).x + em(1.4F)); };
  float total = -ImGui::GetStyle().ItemSpacing.x;
  for (const std::string& label : labels) total += widthOf(label) + ImGui::GetStyle().ItemSpacing.x;
  ImGui::Spacing();
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(0.0F, ImGui::GetContentRegionAvail().x - total));
  std::optional<std::size_t> pressed;
  for (std::size_t i = 0; i < labels.size(); ++i) {
    if (i > 0) ImGui::SameLine();
    ImGui::BeginDisabled(i == 0 && !firstEnabled);
    if (toggleButton(labels[i].c_str(), i == 0, {widthOf(labels[i]), 0})) pressed = i;
    ImGui::EndDisabled();
  }
  return pressed;
}

void acceptOrCancel(DialogDrawContext& modal, const std::string& verb, const TabCallback& accept, bool enabled) {
  enabled = enabled && !dialogHasUnusableText();
  const std::optional<std::size_t> pressed = buttonRow(std::array<std::string, 2>{verb, "Cancel"}, enabled);
  if (pressed == 0 || (isEnter(modal.key) && enabled)) modal.then = accept;
  if (pressed == 1 || modal.key == "Escape") modal.then = closeDialog;
}

namespace {

/// Closes the ImGui popup of a dialog that is no longer the topmost one. Returns whether the topmost dialog has
/// changed.
bool followDialogs(const Tab& tab, InterfaceState& ui) {
  // A dialog is identified by its type and its depth in the dialog stack. Each gets a new ImGui window, so that it does
  // not inherit the previous dialog's size or focus.
  constexpr std::size_t kMostKinds = 256;
  const std::size_t identity =
      tab.dialogs.empty() ? 0 : (tab.dialogs.size() * kMostKinds) + static_cast<std::size_t>(tab.dialogs.back().kind());
  const std::size_t ofJob = jobIsYoung(tab) ? 0 : 1;
  const std::size_t shown = tab.job ? ofJob : identity;
  if (std::exchange(ui.lastDialog, shown) == shown) return false;
  ImGui::ClearActiveID();
  if (ImGui::IsPopupOpen(kModalId)) ImGui::ClosePopupToLevel(0, true);
  return true;
}

}  // namespace

void drawDialogs(Tab& tab, InterfaceState& ui) {
  DialogDrawContext modal{ui.key, followDialogs(tab, ui), &ui, !tab.job && dialogIsBesideMap(tab)};
  // The key press that opened a dialog must not also accept or cancel it.
  if (modal.appearing) modal.key = {};
  // While a dropdown list or a popup is open over a dialog, key presses go to the popup and not to the dialog.
  if (ImGui::IsPopupOpen(kModalId) && ImGui::GetCurrentContext()->OpenPopupStack.Size > 1 &&
      std::exchange(modal.key, {}) == "Escape")
    ImGui::ClosePopupToLevel(1, true);
  if (tab.job) {
    if (!jobIsYoung(tab)) drawProgress(*tab.job, modal);
  } else if (!tab.dialogs.empty()) {
    drawAnyDialog(tab, modal, tab.dialogs.back());
  }
  if (!modal.then) return;
  modal.then(tab);
  // A finished dialog's popup is closed in this frame, since an item that the dialog created may need the keyboard
  // focus in the next frame.
  if (tab.dialogs.empty() && (!tab.job || jobIsYoung(tab))) followDialogs(tab, ui);
}

}  // namespace hexmap
