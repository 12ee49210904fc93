#include "editor/commands/art_commands.h"

#include "art/photo.h"
#include "base/find.h"
#include "edit/apply_theme.h"
#include "editor/commands/theme_commands.h"
#include "editor/dialogs/file_browser.h"
#include "editor/tools/shared_options.h"
#include "format/json_text.h"
#include "theme/landmarks.h"
#include "theme/terrain_meaning.h"
#include "theme/theme_file.h"

namespace hexmap {
namespace {

/// Rewrites the theme file with the text that `change` returns. If `model` is a custom 3D model that was unused so far,
/// it is also scaled to suit its new role `slot`, such as trees or houses.
void changeUseOfModel(Tab& tab, const std::string& model, ThemeModelRole slot,
                      const std::function<std::string(const Theme&)>& change) {
  const MarkerList& markers = *tab.open.document.committed().markers;
  const bool placed = std::ranges::any_of(markers, [&](const Marker& marker) { return marker.details.model == model; });
  changeTheme(tab, [=](const Theme& theme) {
    std::string text = change(theme);
    const std::optional<ModelId> id = modelNamed(theme, model);
    const auto holds = [&](const std::vector<ModelId>& models) { return std::ranges::count(models, id) > 0; };
    if (id && !placed && !theme.models[*id].builtin && std::ranges::none_of(theme.materials, [&](const Material& each) {
          return std::ranges::any_of(each.slots, holds);
        }))
      text = withJsonAt(text, {"models", model, "scale"},
                        fmt::format("{:.3g}", scaleThatSuits(*theme.models[*id].geometry, slot)));
    return ThemeWithAddedArt{text};
  });
}

}  // namespace

void textureTerrain(Tab& tab, int terrain, const Path& file) {
  const PaletteEntry entry = (*tab.open.document.committed().palette)[terrain];
  const auto change = [entry, whole = wholePath(file).lexically_normal()](const Theme& theme) {
    const std::string name = lowerCase(headOf(entry.name, 60));
    Result<ThemeWithAddedArt> adopted =
        adoptTexture(theme.name, theme.text, whole, name.empty() || name == "plain" ? "ground" : name);
    // A terrain that gets a new textured material keeps the tree and house models of its previous material.
    const TerrainMeaning meaning = meaningOf(theme, entry);
    const Material& last = *meaning.material;
    if (adopted && meaning.kind != GroundKind::kPlain &&
        findIn(theme.materials, adopted->name, &Material::name) == nullptr)
      adopted->text = withJsonAt(adopted->text, {"materials", adopted->name, "kind"}, jsonString(nameOf(meaning.kind)));
    for (std::size_t slot = 0; slot < kSlotNames.size() && adopted && last.name != adopted->name; ++slot) {
      std::vector<std::string> names;
      for (const ModelId id : last.slots[slot]) names.push_back(jsonString(theme.models[id].name));
      if (last.slots[slot] != theme.materials.front().slots[slot])
        adopted->text = withJsonAt(adopted->text, {"materials", adopted->name, "slots", std::string(kSlotNames[slot])},
                                   fmt::format("[{}]", fmt::join(names, ", ")));
    }
    return adopted;
  };
  changeTheme(tab, change, [terrain, entry](Tab& done, const std::string& material) {
    const Map& map = done.open.document.committed();
    PaletteEntry textured = entry;
    textured.material = material;
    done.open.document.apply("Texture", replaceEntry(map, terrain, withThemeColour(textured, themeOf(map))));
    done.open.panelRequest = UiShowRequest::kArt;
  });
}

void browseForTexture(Tab& tab) {
  const int terrain = chosenTerrain(toolView(tab));
  browse(tab, {.title = "A texture for the chosen terrain",
               .extensions = {kPhotoExtensions.begin(), kPhotoExtensions.end()},
               .onChosen = [terrain](Tab& asked, const Path& path) { textureTerrain(asked, terrain, path); }});
}

std::string withModelIn(const Theme& theme, const std::string& text, const std::vector<std::string>& models,
                        ThemeModelRole slot, bool given) {
  std::vector<std::string> names = namesIn(theme, 0, slot);
  std::erase_if(names, [&](const std::string& name) { return std::ranges::count(models, name) > 0; });
  if (given) names.insert(names.end(), models.begin(), models.end());
  return withSlot(theme, text, 0, slot, names);
}

void setModelSlot(Tab& tab, const std::string& model, ThemeModelRole slot, bool given) {
  changeUseOfModel(tab, model, slot,
                   [=](const Theme& theme) { return withModelIn(theme, theme.text, {model}, slot, given); });
}

void setLandmarkModel(Tab& tab, const std::string& model, int kind, bool given) {
  changeUseOfModel(tab, model, ThemeModelRole::kLandmarks, [=](const Theme& theme) {
    return withLandmark(theme.text, kind, given ? std::optional(model) : std::nullopt);
  });
}

void removeModel(Tab& tab, const std::string& model) {
  const auto change = [model](const Theme& theme) {
    const std::string withoutModel = withJsonAt(theme.text, {"models", model}, std::nullopt);
    std::string text = withoutModel;
    // A theme identifies each kind of landmark by its index in a list of models, so removing a model must not shift the
    // later entries.
    const std::vector<std::string> landmarks = namesIn(theme, 0, ThemeModelRole::kLandmarks);
    for (int kind = 1; kind <= kLandmarkKinds && !landmarks.empty(); ++kind) {
      if (landmarks[(kind - 1) % landmarks.size()] == model) text = withLandmark(text, kind, std::nullopt);
    }
    for (int material = 0; material < std::ssize(theme.materials); ++material) {
      for (std::size_t slot = 0; slot < kSlotNames.size(); ++slot) {
        if (material == 0 && static_cast<ThemeModelRole>(slot) == ThemeModelRole::kLandmarks && text != withoutModel)
          continue;
        if (std::vector<std::string> names = namesIn(theme, material, static_cast<ThemeModelRole>(slot));
            std::erase(names, model) > 0)
          text = withSlot(theme, text, material, static_cast<ThemeModelRole>(slot), names);
      }
    }
    return ThemeWithAddedArt{text};
  };
  openDialog(tab,
             MessageDialog{"Take it out of the theme?",
                           fmt::format("Every map that has this theme loses {}. Its files stay where they are.", model),
                           {{"Keep it"}, {"Take it out", [change](Tab& asked) { changeTheme(asked, change); }}}});
}

void setInTheme(Tab& tab, const JsonKeyPath& keys, const std::optional<std::string>& json) {
  changeTheme(tab, [=](const Theme& theme) { return ThemeWithAddedArt{withJsonAt(theme.text, keys, json)}; });
}

}  // namespace hexmap
