#include <cmath>

#include <fmt/format.h>

#include "base/numbers.h"
#include "editor/commands/art_commands.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/theme_commands.h"
#include "editor/commands/tool_commands.h"
#include "editor/dialogs/model_form.h"
#include "scene/model_picture.h"
#include "theme/landmarks.h"
#include "ui/controls/button_grid.h"
#include "ui/controls/checked_fields.h"
#include "ui/interface.h"
#include "ui/theme.h"

namespace hexmap {
namespace {

void drawThemes(Tab& tab, const Map& map) {
  headingWith(tab, "Theme", {{"theme.open", "From a file..."}});
  const std::optional<std::size_t> builtin = builtinThemeNamed(map.look.theme);
  if (int choice = builtin ? static_cast<int>(*builtin) : -1; segmented(choice, kThemeLabels))
    chooseTheme(tab, std::string(kThemeNames[choice]));
  if (builtin) return;
  nameText(Path(map.look.theme).filename().string());
  tooltip(map.look.theme, "Changes to its models and textures are saved in it at once, for every map that has it");
  for (const std::string& problem : themeOf(map).problems) wrappedText(problem, kTrouble);
}

void drawLight(Tab& tab, const Map& map) {
  MapAppearance look = map.look;
  rowLabel("Style");
  if (segmented(look.plain, {"Landscape", "Plain board"})) editMapSetting(tab, "Style", &Map::look, look);
  if (look.plain) return;
  if (double sun = look.sun.value_or(themeOf(map).sun);
      sliderRow("Sun from", sun, MapAppearance::kBearings, "A compass bearing: 90 is the east, and 180 the south")) {
    look.sun = sun;
    editMapSetting(tab, "Sun", &Map::look, look);
  }
  rowLabel("Time of day");
  auto quarter = static_cast<int>(std::lround(4 * look.hour.value_or(themeOf(map).hour)));
  if (ImGui::SliderInt("##hour", &quarter, 0, 4 * 24, fmt::format("{}:{:02}", quarter / 4, quarter % 4 * 15).c_str(),
                       ImGuiSliderFlags_NoInput)) {
    look.hour = quarter / 4.0;
    editMapSetting(tab, "Time of day", &Map::look, look);
  }
  if (sliderRow("Tilt-shift", look.blur, {0, 1}, "Blurs what is near and far, so that the land looks like a model"))
    editMapSetting(tab, "Tilt-shift", &Map::look, look);
}

/// Draws a number field that returns its value only when it loses the focus, since each new value rewrites the theme
/// file.
std::optional<std::string> finishedNumber(const char* label, double value, Interval range) {
  rowLabel(label);
  leaveRoomForButtons(1);
  ImGuiStorage& storage = *ImGui::GetStateStorage();
  const ImGuiID key = ImGui::GetID("typed");
  const double shown = parseNumber<double>(fmt::format("{:.4g}", value)).value_or(value);
  // The number field reports only input that differs from the value passed to it, so the last typed number is stored
  // and passed back in.
  float typed = storage.GetFloat(key, NAN);
  if (std::optional<double> number = std::isnan(typed) ? shown : static_cast<double>(typed);
      typedNumber("##number", number, range))
    typed = static_cast<float>(*number);
  storage.SetFloat(key, ImGui::IsItemActive() ? typed : NAN);
  if (!ImGui::IsItemDeactivated() || std::isnan(typed) || typed == static_cast<float>(shown)) return std::nullopt;
  return fmt::format("{}", typed);
}

void drawLandmarkUses(Tab& tab, const Theme& theme, const Model& model) {
  const std::vector<ModelId>& models = theme.materials.front()[ThemeModelRole::kLandmarks];
  for (int kind = 1; const std::string& label : landmarkLabels(theme)) {
    const bool given = !models.empty() && &theme.models[models[(kind - 1) % models.size()]] == &model;
    if (ImGui::Selectable(fmt::format("As landmark {} ({})", kind, label).c_str(), given))
      setLandmarkModel(tab, model.name, kind, !given);
    ++kind;
  }
}

void drawChosenModel(Tab& tab, const Theme& theme, const Model& model) {
  ImGui::PushID(model.name.c_str());
  const std::vector<OptionChoice> uses = ModelImportForm::rows().front().alternatives;
  const auto isIn = [&](std::size_t slot) {
    return std::ranges::count(theme.materials.front().slots[slot], &model - theme.models.data()) > 0;
  };
  std::vector<std::string_view> names;
  for (std::size_t slot = 0; slot < kSlotNames.size(); ++slot) {
    if (isIn(slot)) names.push_back(uses[slot + 1].label);
  }
  rowLabel("Scattered");
  if (ImGui::BeginCombo("##slots", names.empty() ? "Not at all" : fmt::format("{}", fmt::join(names, ", ")).c_str(),
                        ImGuiComboFlags_HeightLarge)) {
    for (std::size_t slot = 0; slot < kSlotNames.size(); ++slot) {
      if (static_cast<ThemeModelRole>(slot) == ThemeModelRole::kLandmarks) {
        drawLandmarkUses(tab, theme, model);
      } else if (ImGui::Selectable(std::string(uses[slot + 1].label).c_str(), isIn(slot))) {
        setModelSlot(tab, model.name, static_cast<ThemeModelRole>(slot), !isIn(slot));
      }
    }
    ImGui::EndCombo();
  }
  if (const auto scale = finishedNumber("Scale", model.scale, {1e-9, 1e6}))
    setInTheme(tab, {"models", model.name, "scale"}, scale);
  tooltip("From its own units to a hex's radius");
  ImGui::SameLine();
  if (iconButton(icon::kDelete, "Take it out of the theme")) removeModel(tab, model.name);
  if (!model.geometry->files.empty()) {
    if (bool kept = model.origin == ModelOrigin::kFile; ImGui::Checkbox("Keep its origin", &kept))
      setInTheme(tab, {"models", model.name, "origin"}, kept ? std::optional<std::string>(R"("file")") : std::nullopt);
    tooltip("For a model that is meant to reach below the ground, to float, or to stand off the middle");
  }
  ImGui::PopID();
}

void drawModelTiles(Tab& tab, InterfaceState& ui, const Theme& theme, bool builtin) {
  ButtonGrid tiles(4.4F);
  for (const Model& model : theme.models) {
    const auto id = static_cast<ModelId>(&model - theme.models.data());
    if (model.builtin != builtin || id == theme.placeholder || id == theme.footing) continue;
    const ImVec2 size(tiles.next(), std::round(em(4.6F)));
    std::shared_ptr<const RgbaImage>& picture = ui.artPictures[model.geometry];
    if (!picture && ImGui::IsRectVisible(size)) picture = std::make_shared<const RgbaImage>(pictureOf(*model.geometry));
    if (pictureButton(id, picture, model.name, model.name == tab.open.paint.model, size)) chooseModel(tab, model.name);
    tooltip(model.name);
  }
}

void drawTextures(Tab& tab, const Theme& theme) {
  for (const Material& material : theme.materials) {
    if (material.textureFile.empty()) continue;
    ImGui::PushID(material.name.c_str());
    ImGui::Dummy({em(3), em(3)});
    if (material.texture)
      drawPicture({ImGui::GetItemRectMin(), ImGui::GetItemRectMax()}, {material.texture, &material.texture->picture});
    ImGui::SameLine();
    ImGui::BeginChild("about", {0, em(3.1F)}, {}, ImGuiWindowFlags_NoScrollbar);
    nameText(material.name);
    if (const auto size = finishedNumber("Repeats at", material.size, {0.01, 10'000}))
      setInTheme(tab, {"materials", material.name, "size"}, size);
    tooltip("In radii of a hex");
    ImGui::SameLine();
    if (iconButton(icon::kDelete, "Take the texture out of the theme"))
      setInTheme(tab, {"materials", material.name, "texture"}, std::nullopt);
    ImGui::EndChild();
    ImGui::PopID();
  }
}

}  // namespace

void drawLookPanel(Tab& tab, InterfaceState& ui) {
  // The map is copied, so that its theme stays alive even if a button changes the theme.
  const Map map = tab.open.document.map();
  const Theme& theme = themeOf(map);
  std::erase_if(ui.artPictures, [](const auto& entry) { return entry.first.expired(); });
  // While the tool that places 3D models is active, the panel lists the models above the theme's settings.
  const bool placing = chosenTool(tab).id == "model";
  if (!placing) {
    drawThemes(tab, map);
    drawLight(tab, map);
  }
  headingWith(tab, "Your art", {{"theme.model", "Add a model..."}, {"theme.texture", "Texture..."}});
  if (theme.text.empty()) dimText("Drop a .glb or a .gltf on the window, or a picture on a terrain.");
  drawModelTiles(tab, ui, theme, false);
  if (const std::optional<ModelId> id = modelNamed(theme, tab.open.paint.model); id && !theme.models[*id].builtin)
    drawChosenModel(tab, theme, theme.models[*id]);
  drawTextures(tab, theme);
  colouredText("The theme's own models", ImGui::GetColorU32(ImGuiCol_TextDisabled));
  drawModelTiles(tab, ui, theme, true);
  if (!placing) return;
  drawThemes(tab, map);
  drawLight(tab, map);
}

}  // namespace hexmap
