#include "editor/dialogs/export.h"
#include "map/members/contents.h"
#include "ui/controls/option_controls.h"
#include "ui/controls/widgets.h"
#include "ui/dialogs/modal.h"
#include "ui/theme.h"

namespace hexmap {
namespace {

void drawDestinations(Tab& tab, const DialogDrawContext& modal) {
  static constexpr std::array kIcons{"\uf030", "\uf02f", "\uf0c0", "\uf0ac", "\uf11b", "\uf1b2", "\uf044"};
  const std::vector<OptionChoice> names = destinationOption().alternatives;
  const auto chosen = static_cast<int>(currentExportChoice(tab.editor).use->destination);
  int wanted = chosen + (modal.key == "Down" ? 1 : 0) - (modal.key == "Up" ? 1 : 0);
  ImGui::PushStyleVar(ImGuiStyleVar_ButtonTextAlign, {0, 0.5F});
  for (int index = 0; index < std::ssize(names); ++index) {
    if (toggleButton(fmt::format("{}  {}", kIcons.at(index), names[index].label).c_str(), index == chosen,
                     {-FLT_MIN, em(2.1F)}))
      wanted = index;
  }
  ImGui::PopStyleVar();
  if (wanted == chosen) return;
  if (const std::vector<ExportChoice> offers =
          exportChoicesFor(tab.editor.environment.formats, static_cast<ExportPurpose>(std::max(wanted, 0)));
      !offers.empty())
    chooseExport(tab, offers.front());
}

void drawOffers(Tab& tab) {
  const std::vector<ExportChoice> offers =
      exportChoicesFor(tab.editor.environment.formats, currentExportChoice(tab.editor).use->destination);
  if (offers.size() < 2) return;
  std::vector<std::string> labels(offers.size());
  std::ranges::transform(offers, labels.begin(), [](ExportChoice offer) { return std::string(offer.use->name); });
  std::vector<const char*> names(labels.size());
  std::ranges::transform(labels, names.begin(), &std::string::c_str);
  constexpr int kPerLine = 3;
  for (int first = 0; first < std::ssize(names); first += kPerLine) {
    ImGui::PushID(first);
    if (auto choice =
            static_cast<int>(std::ranges::find(offers, currentExportChoice(tab.editor)) - offers.begin()) - first;
        segmented(choice, std::span(names).subspan(first, std::min<std::size_t>(kPerLine, names.size() - first))))
      chooseExport(tab, offers[first + choice]);
    ImGui::PopID();
  }
}

void drawChoices(Tab& tab, ExportForm& form) {
  drawOffers(tab);
  const ExportChoice offer = currentExportChoice(tab.editor);
  const FileFormat& format = *offer.format;
  dimText(fmt::format("{} A {} file.", offer.use->summary,
                      extensionFor(format, tab.editor.settings.formats.find(format.id)->second)));
  if (withholdsAnything(tab.open.document.committed()) || format.native) {
    rowLabel("For");
    if (ExportAudience audience = form.audienceFor(format); segmented(audience, {"The players", "The game master"}))
      form.audience = audience;
  }
  if (!selectionOf(tab.open)->empty() && !format.followsCamera)
    ImGui::Checkbox("Only the rectangle around the selection", &tab.open.exports.onlySelection);
  ImGui::PushID(format.id.data(), format.id.data() + format.id.size());
  optionControls(tab.editor.settings.formats.find(format.id)->second, optionsToAsk(offer));
  ImGui::PopID();
  ImGui::Separator();
  ImGui::BeginDisabled(form.describing != nullptr);
  form.description ? wrappedText(*form.description) : problemText(form.description.error());
  ImGui::EndDisabled();
}

void drawPreview(const ExportForm& form, ImVec2 size) {
  ImGui::Dummy(size);
  const ImRect area(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
  ImDrawList* list = ImGui::GetWindowDrawList();
  list->AddRectFilled(area.Min, area.Max, ImGui::GetColorU32(ImGuiCol_FrameBg), em(0.25F));
  if (form.picture) drawPicture(area, form.picture, true);
  if (!form.describing && !form.drawing) return;
  list->AddRectFilled(area.Min, area.Max, ImGui::GetColorU32(ImGuiCol_FrameBg, 0.6F), em(0.25F));
  drawText(list, {area.GetCenter().x - (sizeOf("Drawing...").x / 2), area.GetCenter().y - em(0.5F)}, kInk,
           "Drawing...");
}

}  // namespace

void drawDialog(Tab& tab, DialogDrawContext& modal, ExportForm& form) {
  if (!beginModal(modal, "Where is the map going?", 68)) return;
  const Settings& settings = tab.editor.settings;
  const auto choices = [&] {
    return std::tuple(settings.exportFormat, settings.formats, settings.exporting, tab.open.exports.onlySelection,
                      form.audience);
  };
  const auto before = choices();
  const float height = std::clamp(ImGui::GetIO().DisplaySize.y - em(8), em(6), em(29));
  if (ImGui::BeginChild("destinations", {em(10.5F), height})) drawDestinations(tab, modal);
  ImGui::EndChild();
  ImGui::SameLine(0, em());
  if (ImGui::BeginChild("options", {em(20), height})) drawChoices(tab, form);
  ImGui::EndChild();
  if (choices() != before) form.preview(tab);
  ImGui::SameLine(0, em());
  drawPreview(form, {std::max(1.0F, ImGui::GetContentRegionAvail().x), height});
  acceptOrCancel(modal, "Save...", applyForm, form.describing || form.description);
  ImGui::EndPopup();
}

}  // namespace hexmap
