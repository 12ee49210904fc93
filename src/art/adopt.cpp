#include "art/adopt.h"

#include "art/model_reader.h"
#include "art/theme_parcel.h"
#include "art/theme_tree.h"
#include "base/text.h"
#include "platform/folders.h"

namespace hexmap {
namespace {

Result<> copyFiles(const Path& from, const std::set<std::string>& names, const Path& to) {
  ThemeFolder source(from);
  for (const std::string& name : names) {
    const Result<std::string> bytes = source.read(name);
    if (!bytes) return std::unexpected(bytes.error());
    const Path target = to / name;
    if (pathExists(target) && readFile(target) == bytes) continue;
    if (pathExists(target)) return failure("{} is in the way; choose another folder", target.string());
    if (Result<> made = makeFolder(target.parent_path()); !made) return made;
    if (const Result<> written = writeFileSafely(target, [&](const ByteSink& sink) { sink(*bytes); }); !written)
      return failure("{}: {}", target.string(), written.error());
  }
  return {};
}

/// Returns the folder in which to look for an imported model's textures and buffers, and the path of `file` relative to
/// that folder.
std::pair<Path, std::string> rootOf(const Path& theme, const Path& file) {
  const Path root =
      liesWithin(file, theme.parent_path()) && confinedName(file.lexically_relative(theme.parent_path()).string())
          ? theme.parent_path()
          : file.parent_path();
  return {root, file.lexically_relative(root).generic_string()};
}

/// Copies the files `names` from `root` into the theme's folder, and returns the first file's path relative to the
/// theme's folder.
Result<std::string> bringIn(const Path& theme, const Path& root, const std::vector<std::string>& names,
                            const std::string& stem) {
  if (!isUtf8(names.front()))
    return failure("a theme cannot hold the name {}, which is not UTF-8", asUtf8(names.front()));
  if (root == theme.parent_path()) return names.front();
  const auto isFree = [&](const std::string& folder) {
    return std::ranges::all_of(names, [&](const std::string& name) {
      const Path target = theme.parent_path() / folder / name;
      return !pathExists(target) || readFile(target) == ThemeFolder(root).read(name);
    });
  };
  // Imported files go into the subfolder "art", so that models from one asset pack share their textures. If file names
  // clash there, a numbered folder is used.
  std::string folder = "art";
  for (int number = 1; !isFree(folder); ++number) folder = fmt::format("art/{}-{}", stem, number);
  if (!liesWithin(theme.parent_path() / folder, theme.parent_path()))
    return failure("{} is a link that leads out of the theme's folder", folder);
  if (const Result<> copied = copyFiles(root, {names.begin(), names.end()}, theme.parent_path() / folder); !copied)
    return std::unexpected(copied.error());
  return folder + "/" + names.front();
}

std::string stemOf(const Path& file) {
  const std::string name = asUtf8(file.filename().string());
  return name.substr(0, std::max<std::size_t>(name.find('.'), 1));
}

}  // namespace

Result<ThemeWithAddedArt> adoptModel(const Path& theme, const std::string& text, const Path& file,
                                     std::optional<ThemeModelRole> slot) {
  const auto [root, inside] = rootOf(theme, file);
  ThemeFolder folder(root);
  const Result<ModelGeometry> geometry = readModel(folder, inside, [](const std::string&) {});
  if (!geometry) return std::unexpected(geometry.error());
  const Result<std::string> path = bringIn(theme, root, geometry->files, stemOf(file));
  if (!path) return std::unexpected(path.error());
  Json tree = parseJsonObject(text);
  const Theme& base = builtinTheme(baseOfThemeText(text));
  // A file that is imported again reuses its model's name. A new model must not take the name of a model in the
  // built-in base theme.
  const auto isFree = [&](const std::string& name) {
    if (findInTheme(tree, {"models", name}) == nullptr) return !modelNamed(base, name);
    const Json* held = findInTheme(tree, {"models", name, "file"});
    return held != nullptr && held->get<std::string>() == *path;
  };
  std::string name = stemOf(file);
  for (int number = 2; !isFree(name); ++number) name = fmt::format("{} {}", stemOf(file), number);
  if (findInTheme(tree, {"models", name}) != nullptr) return ThemeWithAddedArt{text, name};
  const Json model{{"file", *path}, {"scale", roundedJson(scaleThatSuits(*geometry, slot), kScaleDigits)}};
  setInThemeTree(tree, JsonKeyPath{"models", name}, std::make_optional(model));
  return ThemeWithAddedArt{themeTextOf(tree), name};
}

Result<ThemeWithAddedArt> adoptTexture(const Path& theme, const std::string& text, const Path& file,
                                       const std::string& material) {
  const auto [root, inside] = rootOf(theme, file);
  if (const auto texture = ThemeFolder(root).texture(inside); !texture) return std::unexpected(texture.error());
  const Result<std::string> path = bringIn(theme, root, {inside}, stemOf(file));
  if (!path) return std::unexpected(path.error());
  Json tree = parseJsonObject(text);
  setInThemeTree(tree, JsonKeyPath{"materials", material, "color"}, std::nullopt);
  setInThemeTree(tree, JsonKeyPath{"materials", material, "texture"}, std::make_optional<Json>(*path));
  return ThemeWithAddedArt{themeTextOf(tree), material};
}

Result<> copyTheme(const Theme& theme, const Path& to) {
  const ThemeFiles parcel =
      theme.text.empty() ? ThemeFiles{blankThemeText(builtinThemeNamed(theme.name).value_or(0))} : parcelOf(theme);
  if (Result<> copied = copyFiles(Path(theme.name).parent_path(), parcel.files, to.parent_path()); !copied)
    return copied;
  const Result<> written = writeFileSafely(to, [&](const ByteSink& sink) { sink(parcel.text); });
  return written ? written : failure("{}: {}", to.string(), written.error());
}

}  // namespace hexmap
