#include "editor/commands/theme_commands.h"

#include <fmt/format.h>

#include "art/load_theme.h"
#include "art/theme_text.h"
#include "edit/apply_theme.h"
#include "editor/dialogs/file_browser.h"
#include "editor/dialogs/outside_files.h"
#include "theme/theme_file.h"

namespace hexmap {
namespace {

using SharedThemePointer = std::shared_ptr<const Theme>;

void showProblems(Tab& tab, const Theme& theme) {
  if (!theme.problems.empty())
    openDialog(tab, MessageDialog{"Check this theme", fmt::format("{}", fmt::join(theme.problems, "\n"))});
}

void hold(Tab& tab, const SharedThemePointer& theme) {
  tab.open.theme = {theme};
  if (theme && theme->name == tab.open.document.committed().look.theme) tab.open.document.setLoaded({theme});
}

Result<ThemeWithAddedArt> writeChange(const Theme& theme, const ThemeTextEditFunction& change) {
  if (theme.text.empty()) return failure("{}\nMend the file, or choose another theme.", theme.problems.front());
  Result<ThemeWithAddedArt> changed = change(theme);
  if (const Result<ParsedTheme> valid = changed ? parseTheme(changed->text) : ParsedTheme(); !valid)
    return std::unexpected(valid.error());
  if (!changed) return changed;
  const Result<> written = writeFileSafely(theme.name, [&](const ByteSink& sink) { sink(changed->text); });
  return written ? changed : failure("{}: {}", theme.name, written.error());
}

/// Applies `change` to the theme in `file`, in a background job. If `copied` is set, the file is first created as a
/// copy of that map's theme. If `redress` is true, the open map's terrains take the new theme's colours.
void changeThemeAt(Tab& tab, const Path& file, const ThemeTextEditFunction& change, const AfterThemeChange& then,
                   const std::optional<Map>& copied, bool redress = false) {
  runJob(
      tab, "Changing the theme",
      [=, name = wholePath(file).lexically_normal().generic_string(),
       known = tab.open.theme.theme](const Progress& progress) -> TabCallback {
        Result<> made =
            isUtf8(name) ? Result<>() : failure("{}: a map cannot hold this name, which is not UTF-8", asUtf8(name));
        if (made && copied) made = copyTheme(themeOf(*copied), name);
        const SharedThemePointer before =
            known && known->name == name && !known->isOutdated() ? known : loadTheme(name, progress);
        const Result<ThemeWithAddedArt> changed = made ? writeChange(*before, change) : std::unexpected(made.error());
        if (!changed) return opening(MessageDialog{"The theme was not changed", changed.error()});
        return [=, after = loadTheme(name)](Tab& done) {
          Map map = done.open.document.committed();
          map.look.theme = name;
          done.open.document.apply(redress ? "Theme" : "Theme of your own",
                                   redress ? withTheme(map, name, after) : map);
          done.open.file.agreedFiles.insert(name);
          hold(done, after);
          if (then) then(done, changed->name);
          if (after->problems != before->problems) showProblems(done, *after);
        };
      },
      JobOutputKind::kSave);
}

void browseForThemeFile(Tab& tab, const std::function<void(Tab&, const Path&)>& then) {
  const Path stem = tab.open.file.origin.owned ? tab.open.file.origin.path.stem() : "My theme";
  browse(tab, {.title = "Where should your theme and its art be kept?",
               .saving = true,
               .extensions = {std::string(kThemeExtension)},
               .onChosen = then,
               .name = stem.string() + std::string(kThemeExtension)});
}

bool isThemeOnDisk(const Path& file) { return extensionOf(file) == kThemeExtension && pathExists(file); }

/// Switches the map to a built-in theme while keeping the user's custom 3D models. This writes a new theme file, since
/// other maps may share the current file and an undo must be able to return to it.
void rebaseTheme(Tab& tab, std::size_t base) {
  const Map map = tab.open.document.committed();
  const std::string text = modelsOnBase(themeOf(map), base);
  const auto writeAt = [=](Tab& asked, const Path& path) {
    const auto tell = [path](Tab& done, const std::string&) {
      notify(done, "Your own models stay. The map now uses " + path.filename().string());
    };
    changeThemeAt(asked, path, [text](const Theme&) { return ThemeWithAddedArt{text}; }, tell, map, true);
  };
  const Path old = map.look.theme;
  if (!isThemeOnDisk(old) || !mayUseFile(tab.open, old)) {
    browseForThemeFile(tab, writeAt);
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
  writeAt(tab, numbered(number));
}

/// Whether any marker on the map shows a custom 3D model from the user's theme file.
bool placesOwnModels(const Map& map) {
  const Theme& theme = themeOf(map);
  std::set<std::string_view> names;
  for (const Marker& marker : *map.markers) names.insert(marker.details.model);
  return !theme.text.empty() && std::ranges::any_of(names, [&](std::string_view name) {
    const std::optional<ModelId> id = modelNamed(theme, name);
    return id && !theme.models[*id].builtin;
  });
}

}  // namespace

void chooseTheme(Tab& tab, const std::string& name) {
  commitStagedEdit(tab.open);
  if (const std::optional<std::size_t> base = builtinThemeNamed(name);
      base && placesOwnModels(tab.open.document.committed())) {
    rebaseTheme(tab, *base);
    return;
  }
  runJob(tab, "Reading the theme",
         [whole = builtinThemeNamed(name) ? name : asUtf8(wholePath(name).lexically_normal().generic_string())](
             const Progress& progress) -> TabCallback {
           return [whole, theme = loadTheme(whole, progress)](Tab& done) {
             if (!theme || !theme->text.empty())
               done.open.document.apply("Theme", withTheme(done.open.document.committed(), whole, theme));
             if (const std::vector<std::string> missing = missingFromTheme(done.open.document.committed());
                 !missing.empty())
               notify(done, fmt::format("Check the map: {}. Undo brings back the last theme", missing.front()));
             if (!theme) return;
             done.open.file.agreedFiles.insert(whole);
             hold(done, theme);
             showProblems(done, *theme);
           };
         });
}

void browseForTheme(Tab& tab) {
  browse(tab, {.title = "Use a theme",
               .extensions = {std::string(kThemeExtension)},
               .onChosen = [](Tab& asked, const Path& path) { chooseTheme(asked, path.string()); }});
}

bool keepThemeCurrent(Tab& tab) {
  constexpr double kCheckInterval = 0.4;
  AutoReloadedTheme& watched = tab.open.theme;
  const Map& map = tab.open.document.committed();
  const std::string name = map.look.theme;
  if (builtinThemeNamed(name)) return false;
  const SharedThemePointer shown = map.loaded.theme;
  if (watched.reading && watched.reading->ready()) {
    const SharedThemePointer read = *std::exchange(watched.reading, nullptr)->take();
    if (!read->problems.empty()) notify(tab, read->problems.front());
    watched.theme = read;
  }
  if ((!watched.theme || watched.theme->name != name) && shown && shown->name == name) watched.theme = shown;
  const bool held = watched.theme && watched.theme->name == name;
  if (held) tab.open.document.setLoaded({watched.theme});
  if (tab.editor.now >= watched.nextCheck || !held) {
    watched.nextCheck = tab.editor.now + kCheckInterval;
    if (!watched.reading && !tab.job && (!held || watched.theme->isOutdated()))
      watched.reading = std::make_shared<Task<SharedThemePointer>>(
          TaskPriority::kBackground, [name](const Progress& progress) { return loadTheme(name, progress); },
          tab.editor.environment.wake);
  }
  return held && shown != watched.theme;
}

void changeTheme(Tab& tab, const ThemeTextEditFunction& change, const AfterThemeChange& then) {
  commitStagedEdit(tab.open);
  const Map map = tab.open.document.committed();
  if (const Path file = map.look.theme; isThemeOnDisk(file)) {
    const auto write = [=](Tab& asked) { changeThemeAt(asked, file, change, then, std::nullopt); };
    askAboutOutsideFiles(tab, mayUseFile(tab.open, file) ? std::vector<Path>() : std::vector{file},
                         {"Change this theme?", {"Cancel"}, "Change it", write});
  } else {
    browseForThemeFile(tab, [=](Tab& asked, const Path& path) { changeThemeAt(asked, path, change, then, map); });
  }
}

}  // namespace hexmap
