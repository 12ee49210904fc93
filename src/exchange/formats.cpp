#include "exchange/formats.h"

#include <iterator>

#include <fmt/format.h>

#include "art/load_theme.h"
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
#include "exchange/print/stl.h"
#include "exchange/tables/csv.h"
#include "format/conflicts.h"
#include "format/hexmap_format.h"
#include "map/game/players.h"
#include "map/validate.h"
#include "platform/folders.h"
#include "theme/theme.h"

namespace hexmap {
namespace {

template <class Function>
std::vector<std::string> extensionsWith(const Formats& formats, Function Format::* function) {
  std::vector<std::string> extensions;
  for (const Format& format : formats) {
    std::vector all{format.extension};
    all.insert(all.end(), format.otherExtensions.begin(), format.otherExtensions.end());
    for (const std::string_view extension : all) {
      if (format.*function && std::ranges::count(extensions, extension) == 0) extensions.emplace_back(extension);
    }
  }
  return extensions;
}

template <class Function>
Result<const Format*> findFormat(const Formats& formats, const Path& path, Function Format::* function,
                                 std::string_view verb, std::string_view image) {
  const Format* found = nullptr;
  for (const Format& format : formats) {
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

/// What a file looks like, if that is not what its extension says.
std::optional<std::string_view> otherKind(std::string_view bytes, const Format& format) {
  // Its heights can be any bytes.
  if (format.has(".raw")) return std::nullopt;
  static constexpr std::array<std::array<std::string_view, 3>, 6> kSigns{{{"\x89PNG", ".png", "a PNG picture"},
                                                                          {"\xff\xd8\xff", ".jpg", "a JPEG picture"},
                                                                          {"PK\x03\x04", ".zip", "a ZIP archive"},
                                                                          {"<?xml", ".tmx", "XML"},
                                                                          {"{", ".hexmap", "JSON, as a .hexmap is"},
                                                                          {"size ", ".board", "a MegaMek .board"}}};
  for (const auto& [start, own, kind] : kSigns) {
    if (bytes.starts_with(start) && !format.has(own)) return kind;
  }
  return std::nullopt;
}

std::string remarkOnLosses(const Format& format, const Map& map) {
  const auto anyMarker = [&](const auto& test) { return std::ranges::any_of(*map.markers, test, &Marker::details); };
  const auto noted = [](const Field& field) {
    return std::ranges::any_of(*field.regions, [](const Region& region) { return !region.note.empty(); });
  };
  std::vector<std::string_view> lost;
  const auto consider = [&](GamePart part, bool used, std::string_view name) {
    if (used && std::ranges::count(format.holds, part) == 0) lost.push_back(name);
  };
  consider(GamePart::kFields, !std::ranges::all_of(*map.fields, isBoardSource), "the fields");
  consider(GamePart::kIcons, anyMarker([](const MarkerDetails& each) {
             return each !=
                    MarkerDetails{.note = each.note, .model = each.model, .turn = each.turn, .scale = each.scale};
           }),
           "the places");
  consider(GamePart::kNotes,
           anyMarker([](const MarkerDetails& each) { return !each.note.empty(); }) ||
               std::ranges::any_of(*map.fields, noted),
           "the notes");
  consider(GamePart::kFog, map.grid.extent().layers().hidden != 0, "which hexes are hidden");
  consider(GamePart::kModels, anyMarker([](const MarkerDetails& each) { return !each.model.empty(); }),
           "the models that were placed");
  consider(GamePart::kWrap, map.grid.shape().wrap, "the wrap");
  consider(GamePart::kRules, map.rules != Rules{} || map.scale != MapScale{}, "the rules and the scale");
  return lost.empty() ? "" : fmt::format("Left out, since this format cannot hold it: {}.", fmt::join(lost, ", "));
}

Path folderOf(const Path& file) { return wholePath(file).parent_path().lexically_normal(); }

Result<std::string> describeMeant(const Format& format, const Map& whole, const Export& what) {
  Result<std::string> text = format.describe ? format.describe(what) : Result<std::string>();
  for (const std::string& line : {std::string(remarkOnAudience(whole, what.audience.value_or(format.audience))),
                                  remarkOnLosses(format, what.map)}) {
    if (text && !line.empty()) *text += (text->empty() ? "" : "\n") + line;
  }
  return text;
}

}  // namespace

std::string_view remarkOnAudience(const Map& map, Audience audience) {
  Map own = map;
  Fields fields = *map.fields;
  std::erase_if(fields, isBoardSource);
  own.fields = std::move(fields);
  if (!hasSecrets(own)) return {};
  return audience == Audience::kPlayers
             ? "This is for the players: it has no secrets, and hidden hexes are fog."
             : "This is for the game master: it is made from the whole map, with its secrets.";
}

Export forAudience(const Format& format, Export what) {
  if (what.audience.value_or(format.audience) == Audience::kPlayers) what.map = forPlayers(what.map);
  return what;
}

Result<std::string> describeExport(const Format& format, const Export& what) {
  return describeMeant(format, what.map, forAudience(format, what));
}

Formats basicFormats() {
  Formats formats{nativeFormat(), packedFormat(), gltfFormat(),    objFormat(),    stlFormat(),
                  tiledFormat(),  csvFormat(),    catlikeFormat(), megaMekFormat()};
  std::ranges::copy(heightmapFormats(), std::back_inserter(formats));
  return formats;
}

std::vector<std::string> readableExtensions(const Formats& formats) { return extensionsWith(formats, &Format::read); }

Result<const Format*> readerFor(const Formats& formats, const Path& path) {
  return findFormat(formats, path, &Format::read, "open", {});
}

Result<const Format*> writerFor(const Formats& formats, const Path& path, std::string_view image) {
  return findFormat(formats, path, &Format::write, "write", image);
}

std::string extensionFor(const Format& format, const Options& options) {
  return options.find("file") != nullptr ? "." + options.text("file") : std::string(format.extension);
}

Result<Loaded> loadMap(const Formats& formats, const Path& path, const std::optional<Options>& options,
                       const Progress& progress) {
  const auto format = readerFor(formats, path);
  if (!format) return std::unexpected(format.error());
  Result<std::string> bytes = naming(path, readFile(path, UINTMAX_MAX, (*format)->mostBytes));
  if (!bytes) return std::unexpected(bytes.error());
  if (const auto kind = otherKind(*bytes, **format)) {
    return failure("{}: this is not what the extension {} says; it looks like {}", path.string(), extensionOf(path),
                   *kind);
  }
  Result<Loaded> loaded = naming(
      path, (*format)->read({std::move(*bytes), options.value_or((*format)->readOptions), folderOf(path)}, progress));
  if (const Result<> valid = loaded ? validate(loaded->map) : Result<>(); !valid)
    return failure("{}: hexmap has read this wrongly, which is its own fault: {}", path.string(), valid.error());
  if (!loaded) return loaded;
  const Path folder = (*format)->extension == kZipExtension ? wholePath(path) : folderOf(path);
  Map& map = loaded->map =
      withFilesAt(loaded->map, [&](const Path& file) { return (folder / file).lexically_normal(); });
  map.loaded = {loadTheme(map.look.theme, progress)};
  std::ranges::copy(themeOf(map).problems, std::back_inserter(loaded->warnings));
  std::ranges::copy(missingFromTheme(map), std::back_inserter(loaded->warnings));
  return loaded;
}

Result<std::string> saveMap(const Format& format, const Export& what, const Path& path, const Progress& progress) {
  Export allowed = forAudience(format, what);
  allowed.map = withConflictsMoved(allowed.map, allowed.region);
  if (format.extension == kNativeExtension || format.id == "tiled")
    allowed.map = withFilesAt(allowed.map, [&](const Path& file) { return file.lexically_proximate(folderOf(path)); });
  Result<std::string> description = naming(path, describeMeant(format, what.map, allowed));
  if (!description) return description;
  if (const Result<> written = naming(path, format.write(allowed, path, progress)); !written)
    return std::unexpected(written.error());
  return description;
}

std::vector<Path> filesOf(const Format& format, const Export& what, const Path& path) {
  return format.files ? format.files(what, path) : std::vector{path};
}

}  // namespace hexmap
