#include "exchange/packed.h"

#include <fmt/format.h>

#include "art/photo.h"
#include "art/theme_folder.h"
#include "art/theme_text.h"
#include "exchange/native.h"
#include "format/hexmap_format.h"
#include "format/json_text.h"
#include "map/reframe.h"
#include "platform/folders.h"

namespace hexmap {
namespace {

Result<LoadedMap> readPacked(ImportRequest zip, const Progress& progress) {
  const auto archive = ZipReader::open(std::move(zip.bytes));
  if (!archive) return std::unexpected(archive.error());
  std::vector<std::string> maps = (*archive)->names();
  // macOS adds a metadata file for each file that it zips. Such files are skipped, although their names end like a
  // map's.
  std::erase_if(maps, [](const std::string& name) {
    return extensionOf(name) != kNativeExtension || name.starts_with("__MACOSX/") ||
           Path(name).filename().string().starts_with("._");
  });
  if (maps.size() != 1)
    return failure("an archive must hold one {} file, and this has {}", kNativeExtension, maps.size());
  Result<std::string> text = (*archive)->read(maps.front(), kMaxHexmapBytes, partOf(progress, 0, 0.5));
  Result<LoadedMap> loaded =
      text ? nativeFormat().read({std::move(*text)}, partOf(progress, 0.5, 1)) : std::unexpected(text.error());
  if (!loaded) return failure("{}: {}", jsonString(asUtf8(maps.front())), loaded.error());
  loaded->map = withFilesAt(loaded->map, [&](const Path& file) -> Path {
    const Result<std::string> inside = confinedName((Path(maps.front()).parent_path() / file).generic_string());
    if (inside) return *inside;
    loaded->warnings.push_back(fmt::format("{} lies outside the archive, and was not read", jsonString(file.string())));
    return "refused-" + file.filename().string();
  });
  return loaded;
}

/// Returns the theme's files that go into the zip archive, or nothing if the theme is built in or could not be read.
std::optional<ThemeFiles> parcelFor(const ExportRequest& what, const Map& map) {
  if (themeOf(map).text.empty()) return std::nullopt;
  return what.audience == ExportAudience::kPlayers ? parcelUsedBy(map) : parcelOf(themeOf(map));
}

/// Returns the map that goes into the zip archive. If its custom theme may not be copied, the map gets the built-in
/// theme that the custom one is based on.
Map packedMap(const ExportRequest& what) {
  const Map map = reframe(what.map, what.region).value();
  return themeOf(map).text.empty() || what.mayCopy(map.look.theme) ? map : withBaseTheme(map);
}

Result<std::string> describePacked(const ExportRequest& what) {
  std::vector<std::string> lines;
  for (const Path& file : filesNamedBy(what.map)) {
    const std::string name = jsonString(asUtf8(file.filename().string()));
    if (!pathExists(archiveOf(file).value_or(file))) {
      lines.push_back(fmt::format("{} is missing, and so is not in the archive.", name));
    } else if (!what.mayCopy(file)) {
      lines.push_back(
          fmt::format("{} lies outside the map's folder, and so is not in the archive. On the command line, "
                      "--allow-outside packs it.",
                      jsonString(asUtf8(file.string()))));
    } else if (file == Path(what.map.look.theme)) {
      if (!themeOf(what.map).problems.empty())
        lines.push_back(fmt::format("What could not be read of the theme {} is not in the archive.", name));
    } else if (const Result<RgbaImage> picture = loadPhoto(file); !picture) {
      lines.push_back(fmt::format("The picture to trace is not in the archive: {}", picture.error()));
    }
  }
  return fmt::format("{}", fmt::join(lines, "\n"));
}

Result<> writePacked(const ExportRequest& what, const Path& path, const Progress& progress) {
  const Map map = packedMap(what);
  const auto nameOf = [&](const Path& file) {
    return Path(file == map.look.theme ? "theme" : "underlay") / file.filename();
  };
  std::vector<ZipEntry> entries{
      {"map.hexmap", [&](const ByteSink& sink) { writeHexmap(withFilesAt(map, nameOf), sink, progress); }}};
  const auto add = [&](const Path& name, std::string bytes) {
    auto write = [&progress, bytes = std::move(bytes)](const ByteSink& sink) {
      constexpr std::size_t kStep = 1 << 20;
      for (std::size_t at = 0; at < bytes.size(); at += kStep) {
        report(progress, 1, 1);
        sink(std::string_view(bytes).substr(at, kStep));
      }
    };
    entries.push_back({name.generic_string(), std::move(write)});
  };
  if (const std::optional<ThemeFiles> parcel = parcelFor(what, map)) {
    add(nameOf(map.look.theme), parcel->text);
    ThemeFolder folder(Path(map.look.theme).parent_path());
    for (const std::string& name : parcel->files) {
      Result<std::string> bytes = folder.read(name);
      if (!bytes) return failure("the theme has changed meanwhile: {}", bytes.error());
      add(Path("theme") / name, std::move(*bytes));
    }
  }
  // The map's tracing image goes into the zip archive only if it really is an image, since a stranger's map could refer
  // to any of the user's files.
  if (const std::optional<TracedPicture>& underlay = map.aids->underlay;
      underlay && what.mayCopy(underlay->file) && loadPhoto(underlay->file))
    add(nameOf(underlay->file), readStored(underlay->file).value_or(""));
  const std::string archive = zipped(entries);
  if (archive.size() > kMaxFileBytes)
    return failure("the archive would have {} bytes, and hexmap opens none over {}", archive.size(), kMaxFileBytes);
  return writeFileSafely(path, [&](const ByteSink& sink) { sink(archive); }, what.disk);
}

}  // namespace

FileFormat packedFormat() {
  return {.id = "zip",
          .name = "Map with its art",
          .extension = kZipExtension,
          .uses = {{ExportPurpose::kEditor,
                    "hexmap with its art",
                    "One file with the map, its theme and its picture to trace, to send to someone.",
                    {},
                    ExportListPosition::kLast}},
          .holds = allGameParts(),
          .packsFiles = true,
          .read = readPacked,
          .write = writePacked,
          .describe = describePacked};
}

}  // namespace hexmap
