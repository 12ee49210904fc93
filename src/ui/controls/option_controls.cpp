#include "ui/controls/option_controls.h"

#include <charconv>
#include <cmath>

#include "base/hash.h"
#include "ui/controls/checked_fields.h"
#include "ui/controls/widgets.h"

namespace hexmap {
namespace {

constexpr float kSecondColumn = 9;  // The second column of checkboxes starts here, in ems.

/// Draws a text field for a numeric option. If the option may be automatic, emptying the field makes it so.
void typedOption(Options& options, const Option& row) {
  checkedField("##number", options.text(row.id), std::string(row.unset).c_str(),
               [&](const std::string& typed) { return options.parse(row.id, plainNumber(typed)); });
}

void seedControl(Options& options, const Option& row) {
  auto seed = static_cast<std::uint32_t>(options.number(row));
  ImGui::SetNextItemWidth(-em(5));
  ImGui::InputScalar("##seed", ImGuiDataType_U32, &seed, nullptr, nullptr, nullptr, ImGuiInputTextFlags_AutoSelectAll);
  ImGui::SameLine();
  if (ImGui::Button("Another", {-FLT_MIN, 0})) seed = hashOf(0, 0, seed) % 1'000'000;
  options.set(row, seed);
}

void numberControl(Options& options, const Option& row) {
  const auto least = static_cast<int>(row.range.min);
  const auto greatest = static_cast<int>(row.range.max);
  auto whole = static_cast<int>(options.number(row));
  if (row.control == OptionWidget::kSlider && row.kind() == OptionKind::kNumber) {
    if (double number = options.number(row); slider(number, row.range)) options.set(row, number);
  } else if (row.control == OptionWidget::kRings) {
    const std::string across = whole == 0 ? "1 hex" : fmt::format("{} hexes across", (2 * whole) + 1);
    if (ImGui::SliderInt("##rings", &whole, least, greatest, across.c_str(), ImGuiSliderFlags_NoInput))
      options.set(row, whole);
  } else if (row.control == OptionWidget::kSlider) {
    if (ImGui::SliderInt("##slider", &whole, least, greatest, "%d", ImGuiSliderFlags_AlwaysClamp))
      options.set(row, whole);
  } else if (row.control == OptionWidget::kStepper) {
    if (numberField("##stepper", whole, least, greatest)) options.set(row, whole);
  } else {
    if (!row.suffix.empty()) ImGui::SetNextItemWidth(em(6.5F));
    typedOption(options, row);
  }
}

void listControl(Options& options, const Option& row) {
  const std::string unset(row.unset);
  const bool automatic = options.automatic(row.id);
  const auto chosen = static_cast<int>(options.number(row));
  if (!ImGui::BeginCombo("##list", automatic ? unset.c_str() : std::string(row.alternatives[chosen].label).c_str()))
    return;
  if (row.initial.empty() && ImGui::Selectable(unset.c_str(), automatic)) options.makeAutomatic(row.id);
  for (int index = 0; index < std::ssize(row.alternatives); ++index) {
    if (ImGui::Selectable(std::string(row.alternatives[index].label).c_str(), !automatic && index == chosen))
      options.set(row, index);
  }
  ImGui::EndCombo();
}

void segmentedControl(Options& options, const Option& row) {
  std::vector<std::string> labels;
  labels.reserve(row.alternatives.size());
  for (const OptionChoice& alternative : row.alternatives) labels.emplace_back(alternative.label);
  std::vector<const char*> names(labels.size());
  std::ranges::transform(labels, names.begin(), &std::string::c_str);
  // The selected alternative is looked up by id and not by index, since the control may show only some of the option's
  // alternatives.
  auto choice = static_cast<int>(std::ranges::find(row.alternatives, options.text(row.id), &OptionChoice::id) -
                                 row.alternatives.begin());
  if (segmented(choice, names)) options.parse(row.id, row.alternatives[choice].id).value();
}

/// Draws a text field for an option. The option changes as soon as the typed text is valid.
void textControl(Options& options, const Option& row) {
  if (!row.alternatives.empty()) {
    segmentedControl(options, row);
    rowLabel("");
  }
  if (!row.suffix.empty()) ImGui::SetNextItemWidth(em(6.5F));
  checkedField("##text", options.text(row.id), std::string(row.unset).c_str(),
               [&](const std::string& typed) { return options.parse(row.id, typed); });
}

void checkboxes(Options& options, const Option& row) {
  constexpr int kPerLine = 2;
  for (int i = 0; i < std::ssize(row.alternatives); ++i) {
    if (i % kPerLine > 0) ImGui::SameLine(em(kSecondColumn));
    if (bool on = options.has(row, i); ImGui::Checkbox(std::string(row.alternatives[i].label).c_str(), &on))
      options.toggle(row, i);
  }
}

void drawRows(Options& options, const OptionDeclarations& rows, bool folded) {
  bool roomBeside = false;
  for (const Option& row : rows) {
    if (!row.isInWindow() || !options.holds(row.when) || row.advanced != folded) continue;
    ImGui::PushID(row.id.data(), row.id.data() + row.id.size());
    // Checkboxes with short labels are laid out two to a line.
    const bool small = row.kind() == OptionKind::kSwitch && sizeOf(row.label).x < em(kSecondColumn - 2.5F);
    if (small && roomBeside) ImGui::SameLine(em(kSecondColumn));
    roomBeside = small && !roomBeside;
    if (!row.heading.empty()) heading(row.heading);
    if (row.kind() != OptionKind::kSwitch && !row.label.empty()) rowLabel(row.label);
    if (row.kind() == OptionKind::kSwitch) {
      if (bool on = options.number(row) != 0; ImGui::Checkbox(std::string(row.label).c_str(), &on))
        options.set(row, on ? 1 : 0);
    } else if (row.kind() == OptionKind::kText || row.kind() == OptionKind::kPair) {
      textControl(options, row);
    } else if (row.kind() == OptionKind::kChoices) {
      checkboxes(options, row);
    } else if (row.kind() == OptionKind::kChoice) {
      (row.control == OptionWidget::kList ? listControl : segmentedControl)(options, row);
    } else {
      (row.control == OptionWidget::kSeed ? seedControl : numberControl)(options, row);
    }
    if (!row.help.empty() &&
        (row.alternatives.empty() || row.control == OptionWidget::kList || row.kind() == OptionKind::kText))
      tooltip(row.help);
    if (!row.suffix.empty()) {
      ImGui::SameLine();
      text(row.suffix);
    }
    ImGui::PopID();
  }
}

}  // namespace

bool optionControls(Options& options) { return optionControls(options, options.rows()); }

bool optionControls(Options& options, const OptionDeclarations& rows) {
  const Options before = options;
  drawRows(options, rows, false);
  if (std::ranges::any_of(rows, &Option::advanced) && advanced()) drawRows(options, rows, true);
  return options != before;
}

}  // namespace hexmap
