#include "editor/dialogs/edit_form.h"
#include "editor/dialogs/model_form.h"
#include "editor/dialogs/name_form.h"
#include "ui/controls/option_controls.h"
#include "ui/controls/widgets.h"
#include "ui/dialogs/modal.h"
#include "ui/theme.h"

namespace hexmap {

void drawDialog(Tab& /*tab*/, DialogDrawContext& modal, MessageDialog& prompt) {
  if (!beginModal(modal, prompt.title, prompt.choices.size() > 3 ? 31 : 26)) return;
  wrappedText(prompt.text);
  std::vector<std::string> labels;
  std::size_t onEscape = prompt.choices.size() - 1;
  for (const PromptButton& choice : prompt.choices) {
    if (!choice.run) onEscape = labels.size();
    labels.push_back(choice.label);
  }
  std::optional<std::size_t> chosen = buttonRow(labels);
  if (isEnter(modal.key)) chosen = 0;
  if (modal.key == "Escape") chosen = onEscape;
  if (chosen) modal.then = [choice = *chosen](Tab& tab) { answerPrompt(tab, choice); };
  ImGui::EndPopup();
}

void drawDialog(Tab& /*tab*/, DialogDrawContext& modal, EditForm& form) {
  if (!beginModal(modal, form.title)) return;
  dimText(form.introduction);
  if (modal.appearing) ImGui::SetKeyboardFocusHere();
  if (optionControls(form.options)) modal.then = previewForm;
  const PendingDialogEdit plan = form.plan(form.options);
  if (!plan.summary.empty()) text(plan.summary);
  if (!plan.warning.empty()) wrappedText(plan.warning, kHighlight);
  if (!plan.problem.empty()) problemText(plan.problem);
  acceptOrCancel(modal, std::string(form.verb), applyForm, plan.problem.empty());
  ImGui::EndPopup();
}

void drawDialog(Tab& /*tab*/, DialogDrawContext& modal, NamePromptForm& form) {
  if (!beginModal(modal, form.title, 24)) return;
  dimText(form.introduction);
  rowLabel("Name");
  if (modal.appearing) ImGui::SetKeyboardFocusHere();
  textField("##name", form.name, "", ImGuiInputTextFlags_AutoSelectAll);
  optionControls(form.options);
  acceptOrCancel(modal, "Keep", applyForm, !form.name.empty());
  ImGui::EndPopup();
}

void drawDialog(Tab& /*tab*/, DialogDrawContext& modal, ModelImportForm& form) {
  if (!beginModal(modal, "Add to your theme", 22)) return;
  const std::string first = form.files.front().filename().string();
  nameText(form.files.size() == 1 ? first : fmt::format("{} and {} more", first, form.files.size() - 1));
  optionControls(form.options);
  dimText("It gets a size that suits that use. The Look tab changes both.");
  acceptOrCancel(modal, "Add", applyForm);
  ImGui::EndPopup();
}

}  // namespace hexmap
