#include "editor/commands/theme_commands.h"

#include <fmt/format.h>

#include "art/adopt.h"
#include "art/load_theme.h"
#include "art/model_reader.h"
#include "art/photo.h"
#include "base/find.h"
#include "edit/redress.h"
#include "editor/commands/edit_commands.h"
#include "editor/dialogs/file_browser.h"
#include "editor/dialogs/outside_files.h"
#include "editor/tools/shared_options.h"
#include "format/json_text.h"
#include "theme/landmarks.h"
#include "theme/recipe.h"
#include "theme/terrain_meaning.h"

namespace hexmap {
namespace {

enum class FirstLandmark : std::uint8_t { kCastle, kTemple, kGreatTree };
/// What imported models are for. The values after `kByHand` are the theme's slots, in the order of `Slot`.
enum class ModelUse : std::uint8_t { kByHand, kLandmarks = static_cast<int>(Slot::kLandmarks) + 1 };
constexpr OptionKey<FirstLandmark> kModelLandmarkOption{"landmark"};
constexpr OptionKey<ModelUse> kModelUseOption{"use"};

using ThemePointer = std::shared_ptr<const Theme>;
/// Gives the theme's new text. It runs on another thread.
using ThemeChange = std::function<Result<Adopted>(const Theme&)>;
using AfterChange = std::function<void(Editor&, const std::string& name)>;

void showProblems(Editor& editor, const Theme& theme) {
  if (!theme.problems.empty())
    openDialog(editor, Prompt{"Check this theme", fmt::format("{}", fmt::join(theme.problems, "\n"))});
}

void hold(Editor& editor, const ThemePointer& theme) {
  editor.open.theme = {theme};
  if (theme && theme->name == editor.open.document.committed().look.theme) editor.open.document.setLoaded({theme});
}

Result<Adopted> writeChange(const Theme& theme, const ThemeChange& change) {
  if (theme.text.empty()) return failure("{}\nMend the file, or choose another theme.", theme.problems.front());
  Result<Adopted> changed = change(theme);
  if (const Result<ThemeRecipe> valid = changed ? readRecipe(changed->text) : ThemeRecipe(); !valid)
    return std::unexpected(valid.error());
  if (!changed) return changed;
  const Result<> written = writeFileSafely(theme.name, [&](const Sink& sink) { sink(changed->text); });
  return written ? changed : failure("{}: {}", theme.name, written.error());
}

/// With `copied`, the file is first made from that map's theme. With `redress`, the terrains take the theme's colours.
void changeThemeAt(Editor& editor, const Path& file, const ThemeChange& change, const AfterChange& then,
                   const std::optional<Map>& copied, bool redress = false) {
  runJob(
      editor, "Changing the theme",
      [=, name = wholePath(file).lexically_normal().generic_string(),
       known = editor.open.theme.theme](const Progress& progress) -> Continuation {
        Result<> made =
            isUtf8(name) ? Result<>() : failure("{}: a map cannot hold this name, which is not UTF-8", asUtf8(name));
        if (made && copied) made = copyTheme(themeOf(*copied), name);
        const ThemePointer before =
            known && known->name == name && !known->isOutdated() ? known : loadTheme(name, progress);
        const Result<Adopted> changed = made ? writeChange(*before, change) : std::unexpected(made.error());
        if (!changed) return opening(Prompt{"The theme was not changed", changed.error()});
        return [=, after = loadTheme(name)](Editor& done) {
          Map map = done.open.document.committed();
          map.look.theme = name;
          done.open.document.apply(redress ? "Theme" : "Theme of your own",
                                   redress ? withTheme(map, name, after) : map);
          done.open.agreedFiles.insert(name);
          hold(done, after);
          if (then) then(done, changed->name);
          if (after->problems != before->problems) showProblems(done, *after);
        };
      },
      Writes::kSave);
}

void browseForThemeFile(Editor& editor, const std::function<void(Editor&, const Path&)>& then) {
  const Path stem = editor.open.origin.owned ? editor.open.origin.path.stem() : "My theme";
  browse(editor, {.title = "Where should your theme and its art be kept?",
                  .saving = true,
                  .extensions = {std::string(kThemeExtension)},
                  .onChosen = then,
                  .name = stem.string() + std::string(kThemeExtension)});
}

bool isThemeOnDisk(const Path& file) { return extensionOf(file) == kThemeExtension && pathExists(file); }

void changeTheme(Editor& editor, const ThemeChange& change, const AfterChange& then = {}) {
  commitStagedEdit(editor.open);
  const Map map = editor.open.document.committed();
  if (const Path file = map.look.theme; isThemeOnDisk(file)) {
    const auto write = [=](Editor& asked) { changeThemeAt(asked, file, change, then, std::nullopt); };
    askAboutOutsideFiles(editor, mayUseFile(editor.open, file) ? std::vector<Path>() : std::vector{file},
                         {"Change this theme?", {"Cancel"}, "Change it", write});
  } else {
    browseForThemeFile(editor, [=](Editor& asked, const Path& path) { changeThemeAt(asked, path, change, then, map); });
  }
}

/// Gives the map a built-in theme with the user's own models in it. That takes a new theme file, since other maps may
/// share the old one and an undo must bring it back.
void rebaseTheme(Editor& editor, std::size_t base) {
  const Map map = editor.open.document.committed();
  const std::string text = modelsOnBase(themeOf(map), base);
  const auto writeAt = [=](Editor& asked, const Path& path) {
    const auto tell = [path](Editor& done, const std::string&) {
      notify(done, "Your own models stay. The map now uses " + path.filename().string());
    };
    changeThemeAt(asked, path, [text](const Theme&) { return Adopted{text}; }, tell, map, true);
  };
  const Path old = map.look.theme;
  if (!isThemeOnDisk(old) || !mayUseFile(editor.open, old)) {
    browseForThemeFile(editor, writeAt);
    return;
  }
  std::string stem = old.stem().string();
  for (const std::string_view name : kThemeNames) {
    if (stem.ends_with(fmt::format("-{}", name))) stem.resize(stem.size() - name.size() - 1);
  }
  const auto numbered = [&](int number) {
    return old.parent_path() / fmt::format("{}{}-{}{}", stem, number == 1 ? "" : fmt::format("-{}", number),
                                           kThemeNames[base], kThemeExtension);
  };
  int number = 1;
  while (pathExists(numbered(number)) && readFile(numbered(number)) != text) ++number;
  writeAt(editor, numbered(number));
}

/// Whether one of the map's places has a model that comes from the user's own theme.
bool placesOwnModels(const Map& map) {
  const Theme& theme = themeOf(map);
  std::set<std::string_view> names;
  for (const Marker& marker : *map.markers) names.insert(marker.details.model);
  return !theme.text.empty() && std::ranges::any_of(names, [&](std::string_view name) {
    const std::optional<ModelId> id = modelNamed(theme, name);
    return id && !theme.models[*id].builtin;
  });
}

std::string withModelIn(const Theme& theme, const std::string& text, const std::vector<std::string>& models, Slot slot,
                        bool given) {
  std::vector<std::string> names = namesIn(theme, 0, slot);
  std::erase_if(names, [&](const std::string& name) { return std::ranges::count(models, name) > 0; });
  if (given) names.insert(names.end(), models.begin(), models.end());
  return withSlot(theme, text, 0, slot, names);
}

/// Writes the text that `change` gives. A model's first use decides its size, which is what suits `slot`.
void changeUseOfModel(Editor& editor, const std::string& model, Slot slot,
                      const std::function<std::string(const Theme&)>& change) {
  const MarkerList& markers = *editor.open.document.committed().markers;
  const bool placed = std::ranges::any_of(markers, [&](const Marker& marker) { return marker.details.model == model; });
  changeTheme(editor, [=](const Theme& theme) {
    std::string text = change(theme);
    const std::optional<ModelId> id = modelNamed(theme, model);
    const auto holds = [&](const std::vector<ModelId>& models) { return std::ranges::count(models, id) > 0; };
    if (id && !placed && !theme.models[*id].builtin && std::ranges::none_of(theme.materials, [&](const Material& each) {
          return std::ranges::any_of(each.slots, holds);
        }))
      text = withJsonAt(text, {"models", model, "scale"},
                        fmt::format("{:.3g}", scaleThatSuits(*theme.models[*id].geometry, slot)));
    return Adopted{text};
  });
}

}  // namespace

void chooseTheme(Editor& editor, const std::string& name) {
  commitStagedEdit(editor.open);
  if (const std::optional<std::size_t> base = builtinThemeNamed(name);
      base && placesOwnModels(editor.open.document.committed())) {
    rebaseTheme(editor, *base);
    return;
  }
  runJob(editor, "Reading the theme",
         [whole = builtinThemeNamed(name) ? name : asUtf8(wholePath(name).lexically_normal().generic_string())](
             const Progress& progress) -> Continuation {
           return [whole, theme = loadTheme(whole, progress)](Editor& done) {
             if (!theme || !theme->text.empty())
               done.open.document.apply("Theme", withTheme(done.open.document.committed(), whole, theme));
             if (const std::vector<std::string> missing = missingFromTheme(done.open.document.committed());
                 !missing.empty())
               notify(done, fmt::format("Check the map: {}. Undo brings back the last theme", missing.front()));
             if (!theme) return;
             done.open.agreedFiles.insert(whole);
             hold(done, theme);
             showProblems(done, *theme);
           };
         });
}

void browseForTheme(Editor& editor) {
  browse(editor, {.title = "Use a theme",
                  .extensions = {std::string(kThemeExtension)},
                  .onChosen = [](Editor& asked, const Path& path) { chooseTheme(asked, path.string()); }});
}

bool keepThemeCurrent(Editor& editor) {
  constexpr double kCheckInterval = 0.4;
  WatchedTheme& watched = editor.open.theme;
  const Map& map = editor.open.document.committed();
  const std::string name = map.look.theme;
  if (builtinThemeNamed(name)) return false;
  const ThemePointer shown = map.loaded.theme;
  if (watched.reading && watched.reading->ready()) {
    const ThemePointer read = *std::exchange(watched.reading, nullptr)->take();
    if (!read->problems.empty()) notify(editor, read->problems.front());
    watched.theme = read;
  }
  if ((!watched.theme || watched.theme->name != name) && shown && shown->name == name) watched.theme = shown;
  const bool held = watched.theme && watched.theme->name == name;
  if (held) editor.open.document.setLoaded({watched.theme});
  if (editor.now >= watched.nextCheck || !held) {
    watched.nextCheck = editor.now + kCheckInterval;
    if (!watched.reading && !editor.job && (!held || watched.theme->isOutdated()))
      watched.reading = std::make_shared<Task<ThemePointer>>(
          Priority::kBackground, [name](const Progress& progress) { return loadTheme(name, progress); },
          editor.environment.wake);
  }
  return held && shown != watched.theme;
}

OptionRows ModelForm::rows(std::span<const std::string> landmarks) {
  Option kind{.id = kModelLandmarkOption,
              .label = "In place of",
              .initial = "castle",
              .alternatives = {{"castle"}, {"temple"}, {"great-tree"}},
              .when = {kModelUseOption, {ModelUse::kLandmarks}},
              .control = Control::kList};
  for (std::size_t i = 0; i < landmarks.size(); ++i) kind.alternatives[i].label = landmarks[i];
  return {{.id = kModelUseOption,
           .label = "Use it",
           .initial = "by-hand",
           .alternatives = {{"by-hand", "To place by hand"},
                            {"plants", "As trees"},
                            {"farms", "As fields"},
                            {"buildings", "As houses"},
                            {"halls", "As town halls"},
                            {"landmarks", "As a landmark"},
                            {"wall", "As walls"},
                            {"tower", "As towers"},
                            {"post", "As wall posts"},
                            {"gate", "As gates"},
                            {"bridge", "As bridges"},
                            {"structure", "As tall buildings"},
                            {"peaks", "As peaks"},
                            {"litter", "As stones and tufts"}},
           .control = Control::kList},
          kind};
}

void ModelForm::accept(Editor& editor) const {
  const std::optional<Slot> slot =
      options[kModelUseOption] == ModelUse::kByHand
          ? std::nullopt
          : std::optional(static_cast<Slot>(static_cast<int>(options[kModelUseOption]) - 1));
  const auto change = [slot, files = files,
                       firstKind = static_cast<int>(options[kModelLandmarkOption])](const Theme& theme) {
    Result<Adopted> adopted = Adopted{theme.text};
    std::vector<std::string> names;
    for (const Path& file : files) {
      if (adopted) adopted = adoptModel(theme.name, adopted->text, file, slot);
      if (adopted) names.push_back(adopted->name);
    }
    if (!adopted || !slot) return adopted;
    if (slot != Slot::kLandmarks)
      return Result<Adopted>({withModelIn(theme, adopted->text, names, *slot, true), adopted->name});
    // Several models take the chosen kind and those after it.
    for (int i = 0; i < std::min(kLandmarkKinds, static_cast<int>(names.size())); ++i)
      adopted->text = withLandmark(adopted->text, 1 + ((firstKind + i) % kLandmarkKinds), names[i]);
    return adopted;
  };
  changeTheme(editor, change, [slot](Editor& done, const std::string& name) {
    done.open.model = name;
    done.open.naming = Naming::kArt;
    if (!slot) chooseTool(done, "model");
    notify(done, slot ? "The map and its brushes now use it" : "Click a hex to place it");
  });
}

void offerModel(Editor& editor, const Path& file) {
  if (editor.dialogs.empty())
    openDialog(editor, ModelForm{.landmarks = landmarkLabels(themeOf(editor.open.document.committed()))});
  topDialog<ModelForm>(editor).files.push_back(wholePath(file).lexically_normal());
}

void browseForModel(Editor& editor) {
  browse(editor, {.title = "Add a model",
                  .extensions = {kModelExtensions.begin(), kModelExtensions.end()},
                  .onChosen = offerModel});
}

void chooseModel(Editor& editor, const std::string& name) {
  editor.open.model = name;
  chooseTool(editor, "model");
}

void textureTerrain(Editor& editor, int terrain, const Path& file) {
  const PaletteEntry entry = (*editor.open.document.committed().palette)[terrain];
  const auto change = [entry, whole = wholePath(file).lexically_normal()](const Theme& theme) {
    const std::string name = lowerCase(headOf(entry.name, 60));
    Result<Adopted> adopted =
        adoptTexture(theme.name, theme.text, whole, name.empty() || name == "plain" ? "ground" : name);
    // A material of its own keeps what grew on the last one.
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
  changeTheme(editor, change, [terrain, entry](Editor& done, const std::string& material) {
    const Map& map = done.open.document.committed();
    PaletteEntry textured = entry;
    textured.material = material;
    done.open.document.apply("Texture", replaceEntry(map, terrain, dressed(textured, themeOf(map))));
    done.open.naming = Naming::kArt;
  });
}

void browseForTexture(Editor& editor) {
  const int terrain = chosenTerrain(toolView(editor));
  browse(editor, {.title = "A texture for the chosen terrain",
                  .extensions = {kPhotoExtensions.begin(), kPhotoExtensions.end()},
                  .onChosen = [terrain](Editor& asked, const Path& path) { textureTerrain(asked, terrain, path); }});
}

void setModelSlot(Editor& editor, const std::string& model, Slot slot, bool given) {
  changeUseOfModel(editor, model, slot,
                   [=](const Theme& theme) { return withModelIn(theme, theme.text, {model}, slot, given); });
}

void setLandmarkModel(Editor& editor, const std::string& model, int kind, bool given) {
  changeUseOfModel(editor, model, Slot::kLandmarks, [=](const Theme& theme) {
    return withLandmark(theme.text, kind, given ? std::optional(model) : std::nullopt);
  });
}

void removeModel(Editor& editor, const std::string& model) {
  const auto change = [model](const Theme& theme) {
    const std::string withoutModel = withJsonAt(theme.text, {"models", model}, std::nullopt);
    std::string text = withoutModel;
    // Landmarks go by their place in the list, so the others must not move up.
    const std::vector<std::string> landmarks = namesIn(theme, 0, Slot::kLandmarks);
    for (int kind = 1; kind <= kLandmarkKinds && !landmarks.empty(); ++kind) {
      if (landmarks[(kind - 1) % landmarks.size()] == model) text = withLandmark(text, kind, std::nullopt);
    }
    for (int material = 0; material < std::ssize(theme.materials); ++material) {
      for (std::size_t slot = 0; slot < kSlotNames.size(); ++slot) {
        if (material == 0 && static_cast<Slot>(slot) == Slot::kLandmarks && text != withoutModel) continue;
        if (std::vector<std::string> names = namesIn(theme, material, static_cast<Slot>(slot));
            std::erase(names, model) > 0)
          text = withSlot(theme, text, material, static_cast<Slot>(slot), names);
      }
    }
    return Adopted{text};
  };
  openDialog(editor,
             Prompt{"Take it out of the theme?",
                    fmt::format("Every map that has this theme loses {}. Its files stay where they are.", model),
                    {{"Keep it"}, {"Take it out", [change](Editor& asked) { changeTheme(asked, change); }}}});
}

void setInTheme(Editor& editor, const KeyPath& keys, const std::optional<std::string>& json) {
  changeTheme(editor, [=](const Theme& theme) { return Adopted{withJsonAt(theme.text, keys, json)}; });
}

}  // namespace hexmap
