#include "art/adopt.h"

#include "art/model_reader.h"
#include "art/theme_text.h"
#include "format/json_text.h"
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
    if (const Result<> written = writeFileSafely(target, [&](const Sink& sink) { sink(*bytes); }); !written)
      return failure("{}: {}", target.string(), written.error());
  }
  return {};
}

/// The folder that a file's own files are looked for in, and its name from there.
std::pair<Path, std::string> rootOf(const Path& theme, const Path& file) {
  const Path root =
      liesWithin(file, theme.parent_path()) && confinedName(file.lexically_relative(theme.parent_path()).string())
          ? theme.parent_path()
          : file.parent_path();
  return {root, file.lexically_relative(root).generic_string()};
}

/// Returns the name that the first of them has from the theme's folder.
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
  // Files from one pack share their textures there.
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

double scaleThatSuits(const Geometry& geometry, std::optional<Slot> slot) {
  // The width and the height that it may have in each slot, in radii.
  constexpr std::array<glm::vec2, kSlotNames.size()> kRoom{{{0.6, 0.95},
                                                            {0.8, 0.7},
                                                            {0.48, 0.8},
                                                            {0.6, 1.1},
                                                            {1.25, 2.3},
                                                            {1.1, 0.38},
                                                            {0.4, 0.9},
                                                            {0.26, 0.5},
                                                            {1.1, 0.6},
                                                            {1, 0.4},
                                                            {1.3, 2},
                                                            {1.25, 1.5},
                                                            {0.24, 0.25}}};
  const glm::vec2 room = slot ? kRoom[static_cast<std::size_t>(*slot)] : glm::vec2(1.1, 2);
  const glm::dvec3 size = glm::max(geometry.max - geometry.min, 1e-6F);
  const double scale = std::clamp(std::min(room.x / std::max(size.x, size.z), room.y / size.y), 1e-9, 1e6);
  const double digit = std::pow(10, std::floor(std::log10(scale)) - 2);
  return std::round(scale / digit) * digit;
}

Result<Adopted> adoptModel(const Path& theme, const std::string& text, const Path& file, std::optional<Slot> slot) {
  const auto [root, inside] = rootOf(theme, file);
  ThemeFolder folder(root);
  const Result<Geometry> geometry = readModel(folder, inside, [](const std::string&) {});
  if (!geometry) return std::unexpected(geometry.error());
  const Result<std::string> path = bringIn(theme, root, geometry->files, stemOf(file));
  if (!path) return std::unexpected(path.error());
  // The same file again is the same model. A name of the base's would replace that one.
  const auto isFree = [&](const std::string& name) {
    const std::optional<std::string> held = jsonAt(text, {"models", name});
    return held ? jsonAt(*held, {"file"}) == jsonString(*path)
                : !modelNamed(
                      builtinTheme(
                          builtinThemeNamed(textOfJson(jsonAt(text, {"base"}).value_or("")).value_or("")).value()),
                      name);
  };
  std::string name = stemOf(file);
  for (int number = 2; !isFree(name); ++number) name = fmt::format("{} {}", stemOf(file), number);
  if (jsonAt(text, {"models", name})) return Adopted{text, name};
  return Adopted{
      withJsonAt(text, {"models", name},
                 fmt::format(R"({{"file": {}, "scale": {:.3g}}})", jsonString(*path), scaleThatSuits(*geometry, slot))),
      name};
}

Result<Adopted> adoptTexture(const Path& theme, const std::string& text, const Path& file,
                             const std::string& material) {
  const auto [root, inside] = rootOf(theme, file);
  if (const auto texture = ThemeFolder(root).texture(inside); !texture) return std::unexpected(texture.error());
  const Result<std::string> path = bringIn(theme, root, {inside}, stemOf(file));
  if (!path) return std::unexpected(path.error());
  return Adopted{withJsonAt(withJsonAt(text, {"materials", material, "color"}, std::nullopt),
                            {"materials", material, "texture"}, jsonString(*path)),
                 material};
}

Result<> copyTheme(const Theme& theme, const Path& to) {
  const ThemeParcel parcel =
      theme.text.empty() ? ThemeParcel{blankThemeText(builtinThemeNamed(theme.name).value_or(0))} : parcelOf(theme);
  if (Result<> copied = copyFiles(Path(theme.name).parent_path(), parcel.files, to.parent_path()); !copied)
    return copied;
  const Result<> written = writeFileSafely(to, [&](const Sink& sink) { sink(parcel.text); });
  return written ? written : failure("{}: {}", to.string(), written.error());
}

}  // namespace hexmap
