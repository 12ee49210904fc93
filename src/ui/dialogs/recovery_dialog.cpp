#include "editor/dialogs/recovery_offer.h"
#include "ui/controls/widgets.h"
#include "ui/dialogs/modal.h"

namespace hexmap {

void drawDialog(Tab& tab, DialogDrawContext& modal, RecoveryDialog& offer) {
  if (!beginModal(modal, "Recover unsaved work", 32)) return;
  wrappedText(
      "hexmap ended before these changes were saved. Copies that you leave are offered again at the next start, and in "
      "the File menu.");
  for (std::size_t i = 0; i < offer.copies.size(); ++i) {
    const RecoveryDialog::RecoverableMap& copy = offer.copies[i];
    ImGui::PushID(static_cast<int>(i));
    ImGui::Separator();
    wrappedText(nameOf(tab.open, copy));
    dimText(copy.origin.path.has_parent_path() && !playersWatch(tab.open)
                ? fmt::format("{}, in {}", copy.age, copy.origin.path.parent_path().string())
                : copy.age);
    const std::optional<std::size_t> pressed = buttonRow(std::array<std::string, 2>{"Recover", "Discard..."});
    ImGui::PopID();
    if (pressed == 0 || (i == 0 && isEnter(modal.key))) {
      modal.then = [copy](Tab& asked) {
        closeDialog(asked);
        recoverCopy(asked, copy);
      };
    }
    if (pressed == 1) modal.then = [i](Tab& asked) { discardCopy(asked, i); };
  }
  ImGui::Separator();
  if (ImGui::Button("Decide later", {-FLT_MIN, 0}) || modal.key == "Escape") modal.then = closeDialog;
  ImGui::EndPopup();
}

}  // namespace hexmap
