#include "map/members/contents.h"
#include "ui/controls/option_controls.h"
#include "ui/controls/widgets.h"
#include "ui/dialogs/modal.h"
#include "ui/theme.h"

namespace hexmap {
namespace {

void drawDestinations(Editor& editor, const Modal& modal) {
  static constexpr std::array kIcons{"\uf030", "\uf02f", "\uf0c0", "\uf0ac", "\uf11b", "\uf1b2", "\uf044"};
  const std::vector<Alternative> names = destinationOption().alternatives;
  const auto chosen = static_cast<int>(chosenOffer(editor).use->destination);
  int wanted = chosen + (modal.key == "Down" ? 1 : 0) - (modal.key == "Up" ? 1 : 0);
  ImGui::PushStyleVar(ImGuiStyleVar_ButtonTextAlign, {0, 0.5F});
  for (int index = 0; index < std::ssize(names); ++index) {
    if (toggleButton(fmt::format("{}  {}", kIcons.at(index), names[index].label).c_str(), index == chosen,
                     {-FLT_MIN, em(2.1F)}))
      wanted = index;
  }
  ImGui::PopStyleVar();
  if (wanted == chosen) return;
  if (const std::vector<Offer> offers = offersFor(editor, static_cast<Destination>(std::max(wanted, 0)));
      !offers.empty())
    chooseOffer(editor, offers.front());
}

void drawOffers(Editor& editor) {
  const std::vector<Offer> offers = offersFor(editor, chosenOffer(editor).use->destination);
  if (offers.size() < 2) return;
  std::vector<std::string> labels(offers.size());
  std::ranges::transform(offers, labels.begin(), [](Offer offer) { return std::string(offer.use->name); });
  std::vector<const char*> names(labels.size());
  std::ranges::transform(labels, names.begin(), &std::string::c_str);
  constexpr int kPerLine = 3;
  for (int first = 0; first < std::ssize(names); first += kPerLine) {
    ImGui::PushID(first);
    if (auto choice = static_cast<int>(std::ranges::find(offers, chosenOffer(editor)) - offers.begin()) - first;
        segmented(choice, std::span(names).subspan(first, std::min<std::size_t>(kPerLine, names.size() - first))))
      chooseOffer(editor, offers[first + choice]);
    ImGui::PopID();
  }
}

void drawChoices(Editor& editor, ExportForm& form) {
  drawOffers(editor);
  const Offer offer = chosenOffer(editor);
  const Format& format = *offer.format;
  dimText(fmt::format("{} A {} file.", offer.use->summary,
                      extensionFor(format, editor.user.settings.formats.find(format.id)->second)));
  if (withholdsAnything(editor.open.document.committed()) || format.native) {
    rowLabel("For");
    if (Audience audience = form.audienceFor(format); segmented(audience, {"The players", "The game master"}))
      form.audience = audience;
  }
  if (!selectionOf(editor.open)->empty() && !format.followsCamera)
    ImGui::Checkbox("Only the rectangle around the selection", &editor.open.exportSelection);
  ImGui::PushID(format.id.data(), format.id.data() + format.id.size());
  optionControls(editor.user.settings.formats.find(format.id)->second, optionsToAsk(offer));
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

void drawDialog(Editor& editor, Modal& modal, ExportForm& form) {
  if (!beginModal("Where is the map going?", 68)) return;
  const Settings& settings = editor.user.settings;
  const auto choices = [&] {
    return std::tuple(settings.exportFormat, settings.formats, settings.exporting, editor.open.exportSelection,
                      form.audience);
  };
  const auto before = choices();
  const float height = std::clamp(ImGui::GetIO().DisplaySize.y - em(8), em(6), em(29));
  if (ImGui::BeginChild("destinations", {em(10.5F), height})) drawDestinations(editor, modal);
  ImGui::EndChild();
  ImGui::SameLine(0, em());
  if (ImGui::BeginChild("options", {em(20), height})) drawChoices(editor, form);
  ImGui::EndChild();
  if (choices() != before) form.preview(editor);
  ImGui::SameLine(0, em());
  drawPreview(form, {std::max(1.0F, ImGui::GetContentRegionAvail().x), height});
  acceptOrCancel(modal, "Save...", applyForm, form.describing || form.description);
  ImGui::EndPopup();
}

}  // namespace hexmap
