
#include <tuple>

#include "editor/dialogs/export.h"
#include "format/hexmap_format.h"
#include "map/game/players.h"
#include "ui/controls/option_controls.h"
#include "ui/controls/widgets.h"
#include "ui/dialogs/modal.h"

namespace hexmap {

void drawDialog(Editor& editor, Modal& modal, ExportForm& form) {
  if (!beginModal("Export", 38)) return;
  Settings& settings = editor.user.settings;
  const auto choices = [&] {
    return std::tuple(settings.exportFormat, settings.formats, settings.exporting, form.audience);
  };
  const auto before = choices();
  const std::vector<const Format*> formats = exportFormats(editor);
  const int move = (modal.key == "Down" ? 1 : 0) - (modal.key == "Up" ? 1 : 0);
  const auto chosen = std::ranges::find(formats, &chosenExportFormat(editor)) - formats.begin();
  settings.exportFormat = formats[std::clamp<std::ptrdiff_t>(chosen + move, 0, std::ssize(formats) - 1)]->id;
  const float height = std::clamp(ImGui::GetIO().DisplaySize.y - em(8.5F), em(6), em(19));
  if (ImGui::BeginChild("formats", {em(12), height}, kBordered)) {
    for (int index = 0; index < std::ssize(formats); ++index) {
      if (listRow(index, formats[index]->name, formats[index]->id == settings.exportFormat, formats[index]->extension))
        settings.exportFormat = formats[index]->id;
    }
  }
  ImGui::EndChild();
  ImGui::SameLine(0, em());
  if (ImGui::BeginChild("options", {0, height})) {
    dimText(chosenExportFormat(editor).summary);
    ImGui::PushID(settings.exportFormat.c_str());
    optionControls(settings.formats.at(settings.exportFormat));
    ImGui::PopID();
    const Format& format = chosenExportFormat(editor);
    if (hasSecrets(editor.open.document.committed()) || format.extension == kNativeExtension) {
      rowLabel("For");
      if (Audience audience = form.audienceFor(format); segmented(audience, {"The players", "The game master"}))
        form.audience = audience;
    }
    // Without a selection it is shown off, whatever is remembered.
    Options off(settings.exporting.rows());
    ImGui::BeginDisabled(selectionOf(editor.open)->empty());
    optionControls(selectionOf(editor.open)->empty() ? off : settings.exporting);
    ImGui::EndDisabled();
    if (choices() != before) form.preview(editor);
    ImGui::Separator();
    form.description ? wrappedText(*form.description) : problemText(form.description.error());
  }
  ImGui::EndChild();
  acceptOrCancel(modal, "Export...", applyForm, form.description.has_value());
  ImGui::EndPopup();
}

}  // namespace hexmap
