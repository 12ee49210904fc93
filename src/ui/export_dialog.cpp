#include <charconv>

#include "editor/dialog_commands.h"
#include "editor/export_commands.h"
#include "ui/modal.h"
#include "ui/option_controls.h"
#include "ui/widgets.h"

namespace hexmap {

void drawDialog(Editor& editor, Modal& modal, ExportForm& /*form*/) {
  if (!beginModal("Export", 38)) return;
  ExportSettings& settings = editor.settings.exporting;
  const std::vector<const Format*> formats = exportFormats(editor);
  const int move = (modal.key == "Down" ? 1 : 0) - (modal.key == "Up" ? 1 : 0);
  const auto chosen = std::ranges::find(formats, &chosenExportFormat(editor)) - formats.begin();
  settings.format = formats[std::clamp<std::ptrdiff_t>(chosen + move, 0, std::ssize(formats) - 1)]->id;
  const float height = std::clamp(ImGui::GetIO().DisplaySize.y - em(8.5F), em(6), em(19));
  if (ImGui::BeginChild("formats", {em(12), height}, kBordered)) {
    for (int index = 0; index < std::ssize(formats); ++index) {
      if (listRow(index, formats[index]->name, formats[index]->id == settings.format, formats[index]->extension))
        settings.format = formats[index]->id;
    }
  }
  ImGui::EndChild();
  ImGui::SameLine(0, em());
  Result<std::string> description;
  if (ImGui::BeginChild("options", {0, height})) {
    dimText(chosenExportFormat(editor).summary);
    ImGui::PushID(settings.format.c_str());
    optionControls(settings.options.at(settings.format));
    ImGui::PopID();
    ImGui::BeginDisabled(selectionOf(editor)->empty());
    bool selectionOnly = settings.selectionOnly && !selectionOf(editor)->empty();
    if (ImGui::Checkbox("Only the rectangle around the selection", &selectionOnly))
      settings.selectionOnly = selectionOnly;
    ImGui::EndDisabled();
    description = describeExport(editor);
    ImGui::Separator();
    description ? wrappedText(*description) : problemText(description.error());
  }
  ImGui::EndChild();
  acceptOrCancel(modal, "Export...", applyForm, description.has_value());
  ImGui::EndPopup();
}

}  // namespace hexmap
