#include "exchange/formats.h"

#include <iterator>

#include <fmt/format.h>

#include "art/load_theme.h"
#include "art/theme_folder.h"
#include "art/zip.h"
#include "exchange/boards/board_hex.h"
#include "exchange/boards/catlike.h"
#include "exchange/boards/megamek.h"
#include "exchange/boards/tiled.h"
#include "exchange/heights/heightmap.h"
#include "exchange/models/gltf.h"
#include "exchange/models/obj.h"
#include "exchange/native.h"
#include "exchange/packed.h"
#include "exchange/pictures/tabletops.h"
#include "exchange/print/stl.h"
#include "exchange/tables/csv.h"
#include "format/hexmap_format.h"
#include "format/json_text.h"
#include "format/unreadable_rules.h"
#include "map/members/contents.h"
#include "map/members/uids.h"
#include "map/players/players.h"
#include "map/validate.h"
#include "platform/folders.h"
#include "theme/theme.h"

namespace hexmap {
namespace {

template <class Function>
std::vector<std::string> extensionsWith(const FileFormats& formats, Function FileFormat::* function) {
  std::vector<std::string> extensions;
  for (const FileFormat& format : formats) {
    std::vector all{format.extension};
    all.insert(all.end(), format.otherExtensions.begin(), format.otherExtensions.end());
    for (const std::string_view extension : all) {
      if (format.*function && std::ranges::count(extensions, extension) == 0) extensions.emplace_back(extension);
    }
  }
  return extensions;
}

template <class Function>
Result<const FileFormat*> findFormat(const FileFormats& formats, const Path& path, Function FileFormat::* function,
                                     std::string_view verb, std::string_view image) {
  const FileFormat* found = nullptr;
  for (const FileFormat& format : formats) {
    if (format.*function && format.has(extensionOf(path)) &&
        (found == nullptr || (!image.empty() && format.image == image)))
      found = &format;
  }
  if (found != nullptr) return found;
  return failure("{}: hexmap cannot {} this kind of file; the name must end in one of {}", path.string(), verb,
                 fmt::join(extensionsWith(formats, function), ", "));
}

template <class T>
Result<T> naming(const Path& path, Result<T> result) {
  if (!result) return failure("{}: {}", path.string(), result.error());
  return result;
}

/// Returns the file type that a file's first bytes indicate, if that is not the type that `format` reads.
std::optional<std::string_view> otherKind(std::string_view bytes, const FileFormat& format) {
  struct FileSignature {
    std::string_view start;
    std::array<std::string_view, 2> extensions;
    std::string_view kind;
  };
  static constexpr std::array<FileSignature, 7> kSignatures{{{"\x89PNG", {".png"}, "a PNG picture"},
                                                             {"\xff\xd8\xff", {".jpg"}, "a JPEG picture"},
                                                             {"RIFF", {".webp"}, "a WebP picture"},
                                                             {"PK\x03\x04", {".zip"}, "a ZIP archive"},
                                                             {"<?xml", {".tmx"}, "XML"},
                                                             {"{", {".hexmap", ".tmj"}, "JSON, as a .hexmap is"},
                                                             {"size ", {".board"}, "a MegaMek .board"}}};
  if (format.headerless) return std::nullopt;
  for (const auto& [start, extensions, kind] : kSignatures) {
    if (bytes.starts_with(start) && std::ranges::none_of(extensions, std::bind_front(&FileFormat::has, &format)))
      return kind;
  }
  return std::nullopt;
}

/// Removes the data field that holds the original hexes of an imported MegaMek board, since the user did not create it.
Map withoutBoardSource(Map map) {
  Fields fields = *map.fields;
  std::erase_if(fields, isBoardSource);
  map.fields = std::move(fields);
  return map;
}

std::string remarkOnLosses(const FileFormat& format, const Map& map) {
  constexpr std::array<std::string_view, 8> kPartNames{"",
                                                       "the fields",
                                                       "the places",
                                                       "the notes",
                                                       "which hexes are hidden",
                                                       "the models that were placed",
                                                       "the wrap",
                                                       "the rules and the scale"};
  const MapFeatureUsage contents = contentsOf(withoutBoardSource(map));
  std::vector<std::string> lost;
  for (const ExportableContent part : contents.parts) {
    if (part != ExportableContent::kBasics && std::ranges::count(format.holds, part) == 0)
      lost.emplace_back(kPartNames[static_cast<std::size_t>(part)]);
  }
  // A file format with `namesFiles` set embeds a whole `.hexmap`, so it loses none of the map's remaining data.
  for (const std::string_view key : contents.otherKeys) {
    if (!format.namesFiles) lost.push_back(fmt::format("the {}", key));
  }
  return lost.empty() ? "" : fmt::format("Left out, since this format cannot hold it: {}.", fmt::join(lost, ", "));
}

bool isForPlayers(const FileFormat& format, const ExportRequest& what) {
  return what.audience.value_or(format.audience) == ExportAudience::kPlayers;
}

Path folderOf(const Path& file) { return wholePath(file).parent_path().lexically_normal(); }

void addLine(std::string& text, std::string_view line) {
  if (!line.empty()) text.append(text.empty() ? "" : "\n").append(line);
}

/// Makes the map's paths to its theme and tracing image relative to the exported file, and returns any messages for the
/// user.
std::string relateFiles(ExportRequest& what, bool forThePlayers, const Path& path) {
  std::string remarks;
  const Path folder = folderOf(path);
  const Path theme = what.map.look.theme;
  if (!forThePlayers) {
    const UnpackedMapFiles art = unpackArt(what.map, path, what.mayCopy);
    what.map = art.appliedTo(what.map);
    for (const std::string& problem : art.problems) addLine(remarks, problem);
  } else if (!builtinThemeNamed(what.map.look.theme) && (extensionOf(theme) != kThemeExtension || archiveOf(theme) ||
                                                         !confinedName(nameOfFileIn(folder, theme).generic_string()))) {
    // The path to the theme would show the names of the game master's folders to the players.
    what.map = withBaseTheme(what.map);
    remarks =
        "The theme does not lie beside or below this file, so the players get the built-in theme that it is based on. "
        "A "
        ".zip would carry it.";
  }
  what.map = withFilesAt(what.map, [&](const Path& file) { return nameOfFileIn(folder, file); });
  return remarks;
}

Result<std::string> describeMeant(const FileFormat& format, const Map& whole, const ExportRequest& what) {
  if (const Result<> readable = checkFogIsReadable(whole); !readable && isForPlayers(format, what))
    return std::unexpected(readable.error());
  Result<std::string> text = format.describe ? format.describe(what) : Result<std::string>();
  for (const std::string& line : {std::string(remarkOnAudience(whole, what.audience.value_or(format.audience))),
                                  remarkOnLosses(format, what.map)}) {
    if (text) addLine(*text, line);
  }
  return text;
}

}  // namespace

bool hasOwnSecrets(Map map) { return hasSecrets(withoutBoardSource(std::move(map))); }

std::string_view remarkOnAudience(const Map& map, ExportAudience audience) {
  if (!hasOwnSecrets(map)) return {};
  return audience == ExportAudience::kPlayers
             ? "This is for the players: it has no secrets, and hidden hexes are fog."
             : "This is for the game master: it is made from the whole map, with its secrets.";
}

ExportRequest forAudience(const FileFormat& format, ExportRequest what) {
  if (isForPlayers(format, what)) {
    const Map seen = forPlayers(what.map);
    what.map = format.completePlayersMap ? format.completePlayersMap(seen, what.map) : seen;
  }
  what.showsSecrets = !isForPlayers(format, what) && hasOwnSecrets(what.map);
  return what;
}

Result<std::string> describeExport(const FileFormat& format, const ExportRequest& what) {
  return describeMeant(format, what.map, forAudience(format, what));
}

FileFormats basicFormats(const FileFormats& pictures) {
  FileFormats formats{nativeFormat(), packedFormat(), gltfFormat(),     objFormat(),
                      stlFormat(),    tiledFormat(),  tiledJsonFormat()};
  std::ranges::copy(pictures, std::back_inserter(formats));
  formats.insert(formats.end(), {csvFormat(), catlikeFormat(), megaMekFormat()});
  std::ranges::copy(heightmapFormats(), std::back_inserter(formats));
  return formats;
}

std::vector<std::string> readableExtensions(const FileFormats& formats) {
  return extensionsWith(formats, &FileFormat::read);
}

Result<const FileFormat*> readerFor(const FileFormats& formats, const Path& path) {
  return findFormat(formats, path, &FileFormat::read, "open", {});
}

Result<const FileFormat*> writerFor(const FileFormats& formats, const Path& path, std::string_view image) {
  return findFormat(formats, path, &FileFormat::write, "write", image);
}

std::string extensionFor(const FileFormat& format, const Options& options) {
  return options.find(kFileOption) != nullptr ? "." + options.text(kFileOption) : std::string(format.extension);
}

Result<LoadedMap> loadMap(const FileFormats& formats, const Path& path, const std::optional<Options>& options,
                          const Progress& progress) {
  const auto format = readerFor(formats, path);
  if (!format) return std::unexpected(format.error());
  Result<std::string> bytes = naming(path, readFile(path, UINTMAX_MAX, (*format)->mostBytes));
  if (!bytes) return std::unexpected(bytes.error());
  if (const auto kind = otherKind(*bytes, **format)) {
    return failure("{}: this is not what the extension {} says; it looks like {}", path.string(), extensionOf(path),
                   *kind);
  }
  Result<LoadedMap> loaded = naming(path, (*format)->read({std::move(*bytes), options.value_or((*format)->readOptions),
                                                           folderOf(path), path.filename().string()},
                                                          progress));
  if (const Result<> valid = loaded ? validate(loaded->map) : Result<>(); !valid)
    return failure("{}: hexmap has read this wrongly, which is its own fault: {}", path.string(), valid.error());
  if (!loaded) return loaded;
  const Path folder = (*format)->packsFiles ? wholePath(path) : folderOf(path);
  Map& map = loaded->map =
      withFilesAt(withUids(loaded->map), [&](const Path& name) { return namedFileIn(folder, name); });
  for (const Path& file : filesNamedBy(map)) {
    if (isRefusedShare(file))
      loaded->warnings.push_back(
          fmt::format("{} is on a network share, which hexmap opens only when you choose the file yourself",
                      jsonString(nameOfFileIn(folder, file).string())));
  }
  map.loaded = {loadTheme(map.look.theme, progress)};
  std::ranges::copy(problemsOfThemeAndRules(map), std::back_inserter(loaded->warnings));
  return loaded;
}

std::vector<std::string> problemsOfThemeAndRules(const Map& map) {
  std::vector<std::string> problems = themeOf(map).problems;
  std::ranges::copy(missingFromTheme(map), std::back_inserter(problems));
  std::ranges::copy(unreadableTerrainRules(map), std::back_inserter(problems));
  return problems;
}

Result<std::string> saveMap(const FileFormat& format, const ExportRequest& what, const Path& path,
                            const Progress& progress) {
  ExportRequest allowed = forAudience(format, what);
  allowed.options = withKindOfPicture(std::move(allowed.options), path);
  Result<std::string> description = naming(path, describeMeant(format, what.map, allowed));
  if (!description) return description;
  if (format.namesFiles) addLine(*description, relateFiles(allowed, isForPlayers(format, what), path));
  if (const Result<> written = naming(path, format.write(allowed, path, progress)); !written)
    return std::unexpected(written.error());
  addLine(*description, remarkOnUpload(allowed.options, path));
  return description;
}

std::vector<Path> filesOf(const FileFormat& format, const ExportRequest& what, const Path& path) {
  return format.files ? format.files(what, path) : std::vector{path};
}

}  // namespace hexmap
