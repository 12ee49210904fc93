#include "io/formats.h"

#include <fmt/format.h>

#include "io/hexmap_format.h"
#include "io/obj.h"

namespace hexmap {
namespace {

Result<Loaded> withoutWarnings(Result<Map> map) {
  if (!map) return std::unexpected(map.error());
  return Loaded{std::move(*map)};
}

template <class Function>
std::vector<std::string> extensionsWith(const Formats& formats, Function Format::* function) {
  std::vector<std::string> extensions;
  for (const Format& format : formats) {
    if (format.*function) extensions.emplace_back(format.extension);
  }
  return extensions;
}

template <class Function>
Result<Function> findFunction(const Formats& formats, const Path& path, Function Format::* function,
                              std::string_view verb) {
  for (const Format& format : formats) {
    if (format.*function && format.extension == extensionOf(path)) return format.*function;
  }
  return failure("{}: hexmap cannot {} this kind of file; the name must end in one of {}", path.string(), verb,
                 fmt::join(extensionsWith(formats, function), ", "));
}

template <class T>
Result<T> naming(const Path& path, Result<T> result) {
  if (!result) return failure("{}: {}", path.string(), result.error());
  return result;
}

}  // namespace

Formats basicFormats() {
  return {
      {.name = "hexmap",
       .extension = kNativeExtension,
       .read = [](std::string bytes, const ReadOptions&,
                  const Progress& progress) { return withoutWarnings(readHexmap(std::move(bytes), progress)); },
       .write =
           [](const Map& map, const Path& path, const WriteOptions& options, const Progress& progress) {
             return writeFileSafely(path, [&](const Sink& sink) { writeHexmap(map, sink, progress); }, options.disk);
           }},
      {.name = "Heightmap",
       .extension = ".png",
       .read =
           [](const std::string& bytes, const ReadOptions& options, const Progress& progress) {
             return withoutWarnings(readHeightmap(bytes, options.heightmap, progress));
           }},
      {.name = "OBJ",
       .extension = ".obj",
       .write =
           [](const Map& map, const Path& path, const WriteOptions& options, const Progress& progress) {
             if (Result<> size = checkExportSize(map, options.parts); !size) return size;
             return writeFileSafely(
                 path, [&](const Sink& sink) { writeObj(map, options.parts, sink, progress); }, options.disk);
           }},
  };
}

std::vector<std::string> readableExtensions(const Formats& formats) { return extensionsWith(formats, &Format::read); }

Result<Loaded> loadMap(const Formats& formats, const Path& path, const ReadOptions& options, const Progress& progress) {
  const auto read = findFunction(formats, path, &Format::read, "open");
  if (!read) return std::unexpected(read.error());
  Result<std::string> bytes = naming(path, readFile(path));
  if (!bytes) return std::unexpected(bytes.error());
  return naming(path, (*read)(std::move(*bytes), options, progress));
}

Result<> saveMap(const Formats& formats, const Map& map, const Path& path, const WriteOptions& options,
                 const Progress& progress) {
  const auto write = findFunction(formats, path, &Format::write, "write");
  if (!write) return std::unexpected(write.error());
  return naming(path, (*write)(map, path, options, progress));
}

Result<> checkWritable(const Formats& formats, const Path& path) {
  const auto write = findFunction(formats, path, &Format::write, "write");
  return write ? Result<>() : std::unexpected(write.error());
}

}  // namespace hexmap
