#include "exchange/named_files.h"

#include "art/theme_folder.h"
#include "art/theme_text.h"
#include "format/json_text.h"
#include "platform/folders.h"

namespace hexmap {
namespace {

/// This prefix is put before a map's path to an untrusted network share, so that the path can never be opened. The
/// original path follows the prefix, so saving the map loses nothing.
constexpr std::string_view kRefusedShare = "network:";

/// The relative paths and contents of a file that a map refers to, such as its theme, followed by the files that it
/// needs.
using FileBundle = std::vector<std::pair<std::string, std::string>>;

/// Returns a path with forward slashes. Unlike `generic_string`, it keeps a network share's two leading slashes on
/// every system.
std::string storedTextOf(const Path& path) {
  const std::string text = asUtf8(path.generic_string());
  return path.string().starts_with("//") && !text.starts_with("//") ? "/" + text : text;
}

/// Returns "//server/share" if `path` starts with a network share, and otherwise an empty string.
std::string shareOf(std::string path) {
  std::ranges::replace(path, '\\', '/');
  // Windows also reaches network shares and devices through paths that start with two question marks.
  if (!path.starts_with("//") && !path.starts_with(R"(/??/)")) return {};
  const std::size_t server = path.find('/', 2);
  return lowerCase(path.substr(0, server == std::string::npos ? server : path.find('/', server + 1)));
}

Result<FileBundle> bundleOf(const Map& map, const Path& file) {
  Result<std::string> bytes = readStored(file);
  if (!bytes) return std::unexpected(bytes.error());
  FileBundle bundle{{file.filename().string(), std::move(*bytes)}};
  if (file != Path(map.look.theme) || themeOf(map).text.empty()) return bundle;
  ThemeFolder folder(file.parent_path());
  for (const std::string& name : parcelOf(themeOf(map)).files) {
    if (bytes = folder.read(name); !bytes) return std::unexpected(bytes.error());
    bundle.emplace_back(name, std::move(*bytes));
  }
  return bundle;
}

/// Writes a bundle of files into the map file's folder, or into a subfolder if their names are taken. Returns the path
/// of the bundle's first file.
Result<Path> writeBeside(const Path& mapFile, const FileBundle& bundle) {
  constexpr int kMostTries = 1000;
  const Path beside = wholePath(mapFile).parent_path().lexically_normal();
  Path folder = beside;
  const auto hasRoomFor = [&](const auto& file) {
    const Path target = folder / file.first;
    return liesWithin(target, beside) && (!pathExists(target) || readFile(target) == file.second);
  };
  for (int number = 1; !std::ranges::all_of(bundle, hasRoomFor); ++number) {
    if (number > kMostTries) return failure("there is no free name for it in {}", beside.string());
    folder = beside / fmt::format("{}-art{}", mapFile.stem().string(), number == 1 ? "" : fmt::format("-{}", number));
  }
  for (const auto& file : bundle) {
    const Path target = folder / file.first;
    Result<> written = makeFolder(target.parent_path());
    if (written && !pathExists(target))
      written = writeFileSafely(target, [&](const ByteSink& sink) { sink(file.second); });
    if (!written) return std::unexpected(written.error());
  }
  return folder / bundle.front().first;
}

}  // namespace

std::vector<Path> filesNamedBy(const Map& map) {
  std::vector<Path> files;
  withFilesAt(map, [&](const Path& file) { return files.emplace_back(file); });
  return files;
}

Map withFilesAt(Map map, const std::function<Path(const Path&)>& move) {
  if (std::string theme = map.look.theme; extensionOf(theme) == kThemeExtension) {
    std::ranges::replace(theme, '\\', '/');
    map.look.theme = storedTextOf(move(theme));
  }
  SavedViewsAndTracing aids = *map.aids;
  if (!aids.underlay) return map;
  aids.underlay->file = storedTextOf(move(aids.underlay->file));
  map.aids = std::move(aids);
  return map;
}

Path namedFileIn(const Path& folder, const Path& name) {
  std::string text = storedTextOf(name);
  const std::string share = shareOf(text);
  if (share.empty() || share == shareOf(storedTextOf(folder))) return (folder / name).lexically_normal();
  std::ranges::replace(text, '\\', '/');
  return std::string(kRefusedShare) + text.substr(share.starts_with("//") ? 1 : 0);
}

Path nameOfFileIn(const Path& folder, const Path& file) {
  if (!isRefusedShare(file)) return file.lexically_proximate(folder);
  const std::string rest = file.generic_string().substr(kRefusedShare.size());
  return shareOf(rest).empty() ? "/" + rest : rest;
}

bool isRefusedShare(const Path& file) { return file.generic_string().starts_with(kRefusedShare); }

bool isKeptIn(const Path& folder, const Path& file) {
  return !isRefusedShare(file) && liesWithin(archiveOf(file).value_or(file), folder);
}

Map withBaseTheme(Map map) {
  const std::string& text = themeOf(map).text;
  const std::string base = text.empty() ? "" : textOfJson(jsonAt(text, {"base"}).value_or("")).value_or("");
  map.look.theme = builtinTheme(builtinThemeNamed(base).value_or(0)).name;
  map.loaded = {};
  return map;
}

Map UnpackedMapFiles::appliedTo(const Map& map) const {
  return withFilesAt(map, [&](const Path& file) { return copies.contains(file) ? copies.at(file) : file; });
}

UnpackedMapFiles unpackArt(const Map& map, const Path& mapFile, const FileCopyPermission& mayCopy) {
  UnpackedMapFiles art;
  for (const Path& file : filesNamedBy(map)) {
    if (!archiveOf(file) || !mayCopy(file)) continue;
    const Result<FileBundle> bundle = bundleOf(map, file);
    if (const Result<Path> copy = bundle ? writeBeside(mapFile, *bundle) : std::unexpected(bundle.error())) {
      art.copies.emplace(file, *copy);
    } else {
      art.problems.push_back(fmt::format("{} was not copied beside the map, which still needs {} for it: {}",
                                         jsonString(asUtf8(file.filename().string())),
                                         archiveOf(file)->filename().string(), copy.error()));
    }
  }
  return art;
}

Map withFilesAsIn(const Map& own, const Path& ownFolder, const Map& version, const Path& file) {
  const std::vector<Path> known = filesNamedBy(own);
  return withFilesAt(version, [&](const Path& name) {
    // A copy that git or a user has put elsewhere still has paths relative to the map's own folder. A version that was
    // saved elsewhere has paths relative to that place.
    const Path asCopy = namedFileIn(ownFolder, name);
    const Path asSaved = namedFileIn(wholePath(file).parent_path(), name);
    return std::ranges::count(known, asCopy) > 0 || pathExists(asCopy) ||
                   (std::ranges::count(known, asSaved) == 0 && !pathExists(asSaved))
               ? asCopy
               : asSaved;
  });
}

}  // namespace hexmap
