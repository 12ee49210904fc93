#include "io/formats.h"

#include <fmt/format.h>

#include "io/catlike.h"
#include "io/csv.h"
#include "io/gltf.h"
#include "io/height_image.h"
#include "io/hexmap_format.h"
#include "io/megamek.h"
#include "io/obj.h"
#include "io/stl.h"
#include "io/tiled.h"

namespace hexmap {
namespace {

Result<Loaded> withoutWarnings(Result<Map> map) {
  if (!map) return std::unexpected(map.error());
  return Loaded{std::move(*map)};
}

Result<std::string> describeMesh(const Map& map, const WriteOptions& options) {
  const Result<> size =
      checkTriangleCount(map, std::ranges::count(options.parts, Part::kTerrain) * leastGroundTriangles(map));
  return size ? Result<std::string>() : std::unexpected(size.error());
}

/// The writer for a format that cannot be refused once it is described, and takes no options.
auto streaming(void (*write)(const Map&, const Sink&, const Progress&)) {
  return [write](const Map& map, const Path& path, const WriteOptions& options, const Progress& progress) {
    return writeFileSafely(path, [&](const Sink& sink) { write(map, sink, progress); }, options.disk);
  };
}

template <class Function>
std::vector<std::string> extensionsWith(const Formats& formats, Function Format::* function) {
  std::vector<std::string> extensions;
  for (const Format& format : formats) {
    if (format.*function && std::ranges::count(extensions, format.extension) == 0)
      extensions.emplace_back(format.extension);
  }
  return extensions;
}

template <class Function>
Result<const Format*> findFormat(const Formats& formats, const Path& path, Function Format::* function,
                                 std::string_view verb, ImageKind image) {
  for (const Format& format : formats) {
    if (format.*function && format.extension == extensionOf(path) && format.image.value_or(image) == image)
      return &format;
  }
  return failure("{}: hexmap cannot {} this kind of file; the name must end in one of {}", path.string(), verb,
                 fmt::join(extensionsWith(formats, function), ", "));
}

template <class T>
Result<T> naming(const Path& path, Result<T> result) {
  if (!result) return failure("{}: {}", path.string(), result.error());
  return result;
}

/// What a file looks like, if that is not what its extension says.
std::optional<std::string_view> otherKind(std::string_view bytes, std::string_view extension) {
  static constexpr std::array<std::array<std::string_view, 3>, 6> kSigns{{{"\x89PNG", ".png", "a PNG picture"},
                                                                          {"\xff\xd8\xff", "", "a JPEG picture"},
                                                                          {"PK\x03\x04", "", "a ZIP archive"},
                                                                          {"<?xml", "", "XML"},
                                                                          {"{", ".hexmap", "JSON, as a .hexmap is"},
                                                                          {"size ", ".board", "a MegaMek .board"}}};
  for (const auto& [start, own, kind] : kSigns) {
    if (bytes.starts_with(start) && own != extension) return kind;
  }
  return std::nullopt;
}

}  // namespace

Formats basicFormats() {
  return {
      {.name = "hexmap",
       .extension = kNativeExtension,
       .read = [](std::string bytes, const ReadOptions&,
                  const Progress& progress) { return withoutWarnings(readHexmap(std::move(bytes), progress)); },
       .write = streaming(writeHexmap)},
      {.name = "glTF model", .extension = ".glb", .write = writeGltf, .describe = describeMesh},
      {.name = "OBJ mesh",
       .extension = ".obj",
       .write =
           [](const Map& map, const Path& path, const WriteOptions& options, const Progress& progress) {
             if (Result<> size = checkExportSize(map, options.parts, progress); !size) return size;
             return writeFileSafely(
                 path, [&](const Sink& sink) { writeObj(map, options.parts, sink, progress); }, options.disk);
           },
       .describe = describeMesh},
      {.name = "STL for printing", .extension = ".stl", .write = writeStl, .describe = describeStl},
      {.name = "Heightmap",
       .extension = ".png",
       .read =
           [](const std::string& bytes, const ReadOptions& options, const Progress& progress) {
             return withoutWarnings(readHeightmap(bytes, options.heightmap, progress));
           },
       .write = writeHeightImage,
       .describe = describeHeightImage,
       .image = ImageKind::kHeightmap},
      {.name = "Tiled map", .extension = ".tmx", .write = writeTiled, .sideFile = tilesetFileOf},
      {.name = "CSV table", .extension = ".csv", .write = streaming(writeCsv)},
      {.name = "Hex Map tutorial save",
       .extension = ".map",
       .read = [](const std::string& bytes, const ReadOptions&,
                  const Progress& progress) { return readCatlike(bytes, progress); }},
      {.name = "MegaMek board",
       .extension = ".board",
       .read = [](const std::string& bytes, const ReadOptions&,
                  const Progress& progress) { return readMegaMek(bytes, progress); }},
  };
}

std::vector<std::string> readableExtensions(const Formats& formats) { return extensionsWith(formats, &Format::read); }

Result<Loaded> loadMap(const Formats& formats, const Path& path, const ReadOptions& options, const Progress& progress) {
  const auto format = findFormat(formats, path, &Format::read, "open", ImageKind::kHeightmap);
  if (!format) return std::unexpected(format.error());
  Result<std::string> bytes = naming(path, readFile(path));
  if (!bytes) return std::unexpected(bytes.error());
  if (const auto kind = otherKind(*bytes, (*format)->extension)) {
    return failure("{}: this is not what the extension {} says; it looks like {}", path.string(), (*format)->extension,
                   *kind);
  }
  return naming(path, (*format)->read(std::move(*bytes), options, progress));
}

Result<std::string> saveMap(const Formats& formats, const Map& map, const Path& path, const WriteOptions& options,
                            const Progress& progress) {
  const auto format = findFormat(formats, path, &Format::write, "write", options.options.image);
  if (!format) return std::unexpected(format.error());
  Result<std::string> description =
      naming(path, (*format)->describe ? (*format)->describe(map, options) : Result<std::string>());
  if (!description) return description;
  if (const Result<> written = naming(path, (*format)->write(map, path, options, progress)); !written)
    return std::unexpected(written.error());
  return description;
}

Result<std::vector<Path>> filesWritten(const Formats& formats, const Path& path, const ExportOptions& options) {
  const auto format = findFormat(formats, path, &Format::write, "write", options.image);
  if (!format) return std::unexpected(format.error());
  return (*format)->sideFile ? std::vector{path, (*format)->sideFile(path)} : std::vector{path};
}

}  // namespace hexmap
