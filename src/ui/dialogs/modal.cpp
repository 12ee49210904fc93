#include "ui/dialogs/modal.h"

#include <cmath>
#include <stdexcept>

#include "editor/job.h"
#include "ui/controls/checked_fields.h"
#include "ui/controls/widgets.h"
#include "ui/interface.h"

namespace hexmap {
namespace {

constexpr const char* kModalId = "dialog";

template <class... States>
void drawOneOf(Editor& editor, Modal& modal, const Dialog& dialog) {
  const auto draw = [&](auto* state) {
    if (state != nullptr) drawDialog(editor, modal, *state);
    return state != nullptr;
  };
  if (!(draw(dialog.as<States>()) || ...)) throw std::logic_error("nothing draws this kind of dialog");
}

void drawProgress(Job& job, const Modal& modal) {
  if (!beginModal(job.title, 22)) return;
  ImGui::ProgressBar(static_cast<float>(job.task->share()), {-FLT_MIN, 0});
  if (buttonRow(std::array<std::string, 1>{"Cancel"}) || modal.key == "Escape") job.task->cancel();
  ImGui::EndPopup();
}

}  // namespace

bool beginModal(std::string_view title, float width) {
  const ImGuiWindow* side = ImGui::FindWindowByName(kSidePanel);
  const bool previews = width == kBesideMap;
  const ImVec2 window = ImGui::GetIO().DisplaySize;
  if (previews) {
    // If the panel is hidden, it comes back in the next frame.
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

bool dialogIsBesideMap(const Editor& editor) {
  if (editor.dialogs.empty()) return false;
  const Dialog& top = editor.dialogs.back();
  return top.as<NewMapForm>() != nullptr || top.as<EditForm>() != nullptr || top.as<EditTerrainForm>() != nullptr ||
         top.as<DeleteTerrainForm>() != nullptr || top.as<StageForm>() != nullptr;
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

void acceptOrCancel(Modal& modal, const std::string& verb, const Continuation& accept, bool enabled) {
  enabled = enabled && !dialogHasUnusableText();
  const std::optional<std::size_t> pressed = buttonRow(std::array<std::string, 2>{verb, "Cancel"}, enabled);
  if (pressed == 0 || (isEnter(modal.key) && enabled)) modal.then = accept;
  if (pressed == 1 || modal.key == "Escape") modal.then = closeDialog;
}

void drawDialog(Editor& /*editor*/, Modal& modal, Prompt& prompt) {
  if (!beginModal(prompt.title, prompt.choices.size() > 3 ? 31 : 26)) return;
  wrappedText(prompt.text);
  std::vector<std::string> labels;
  std::size_t onEscape = prompt.choices.size() - 1;
  for (const Choice& choice : prompt.choices) {
    if (!choice.run) onEscape = labels.size();
    labels.push_back(choice.label);
  }
  std::optional<std::size_t> chosen = buttonRow(labels);
  if (isEnter(modal.key)) chosen = 0;
  if (modal.key == "Escape") chosen = onEscape;
  if (chosen) modal.then = [choice = *chosen](Editor& editor) { answerPrompt(editor, choice); };
  ImGui::EndPopup();
}

void drawDialog(Editor& editor, Modal& modal, RecoveryOffer& offer) {
  if (!beginModal("Recover unsaved work", 32)) return;
  wrappedText(
      "hexmap ended before these changes were saved. Copies that you leave are offered again at the next start, and in "
      "the File menu.");
  for (std::size_t i = 0; i < offer.copies.size(); ++i) {
    const RecoveryOffer::Copy& copy = offer.copies[i];
    ImGui::PushID(static_cast<int>(i));
    ImGui::Separator();
    wrappedText(nameOf(editor, copy));
    dimText(copy.origin.path.has_parent_path() && !playersWatch(editor.open)
                ? fmt::format("{}, in {}", copy.age, copy.origin.path.parent_path().string())
                : copy.age);
    const std::optional<std::size_t> pressed = buttonRow(std::array<std::string, 2>{"Recover", "Discard..."});
    ImGui::PopID();
    if (pressed == 0 || (i == 0 && isEnter(modal.key))) {
      modal.then = [copy](Editor& asked) {
        closeDialog(asked);
        recoverCopy(asked, copy);
      };
    }
    if (pressed == 1) modal.then = [i](Editor& asked) { discardCopy(asked, i); };
  }
  ImGui::Separator();
  if (ImGui::Button("Decide later", {-FLT_MIN, 0}) || modal.key == "Escape") modal.then = closeDialog;
  ImGui::EndPopup();
}

namespace {

/// Closes the window of a dialog that is no longer on top, and returns whether another, or none, has taken its place.
bool followDialogs(const Editor& editor, Interface& ui) {
  // Each kind and depth has a window of its own, so none inherits the size or the focus of the one before.
  const std::size_t identity = editor.dialogs.empty() ? 0 : editor.dialogs.size() + editor.dialogs.back().typeHash();
  const std::size_t ofJob = jobIsYoung(editor) ? 0 : 1;
  const std::size_t shown = editor.job ? ofJob : identity;
  if (std::exchange(ui.lastDialog, shown) == shown) return false;
  ImGui::ClearActiveID();
  if (ImGui::IsPopupOpen(kModalId)) ImGui::ClosePopupToLevel(0, true);
  return true;
}

}  // namespace

void drawDialogs(Editor& editor, Interface& ui) {
  Modal modal{ui.key, followDialogs(editor, ui), &ui};
  // The key that opened it is not an answer to it.
  if (modal.appearing) modal.key = {};
  // A list or a field that has opened over the dialog has the keys.
  if (ImGui::IsPopupOpen(kModalId) && ImGui::GetCurrentContext()->OpenPopupStack.Size > 1 &&
      std::exchange(modal.key, {}) == "Escape")
    ImGui::ClosePopupToLevel(1, true);
  if (editor.job) {
    if (!jobIsYoung(editor)) drawProgress(*editor.job, modal);
  } else if (!editor.dialogs.empty()) {
    drawOneOf<Prompt, EditForm, FileBrowser, NewMapForm, StageForm, HeightmapForm, DeleteTerrainForm, RecoveryOffer,
              ExportForm, EditTerrainForm, KeepForm, ModelForm, KeySheet, CommandSearch>(editor, modal,
                                                                                         editor.dialogs.back());
  }
  if (!modal.then) return;
  modal.then(editor);
  // At once, since what it has made may want the caret in the next frame.
  if (editor.dialogs.empty() && (!editor.job || jobIsYoung(editor))) followDialogs(editor, ui);
}

}  // namespace hexmap
