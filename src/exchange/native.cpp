#include "exchange/native.h"

#include "format/hexmap_format.h"
#include "map/reframe.h"

namespace hexmap {
namespace {

Result<LoadedMap> readNative(ImportRequest file, const Progress& progress) {
  Result<HexmapFile> read = readHexmapFile(std::move(file.bytes), progress);
  if (!read) return std::unexpected(read.error());
  return LoadedMap{std::move(read->map), std::move(read->warnings)};
}

Result<> writeNative(const ExportRequest& what, const Path& path, const Progress& progress) {
  const auto write = [&](const ByteSink& sink) {
    std::uintmax_t size = 0;
    const auto withinLimit = [&](std::string_view bytes) {
      size += bytes.size();
      // A file over the size limit is not written, because it could not be opened again.
      if (size > kMaxHexmapBytes) throw std::system_error(std::make_error_code(std::errc::file_too_large));
      sink(bytes);
    };
    writeHexmap(reframe(what.map, what.region).value(), withinLimit, progress);
  };
  return writeFileSafely(path, write, what.disk);
}

}  // namespace

FileFormat nativeFormat() {
  return {.id = "hexmap",
          .name = "hexmap file",
          .extension = kNativeExtension,
          .uses = {{ExportPurpose::kEditor,
                    "hexmap",
                    "A copy of the map for the players, or a part of it as a map of its own.",
                    {},
                    ExportListPosition::kLast}},
          .holds = allGameParts(),
          .native = true,
          .namesFiles = true,
          .mostBytes = kMaxHexmapBytes,
          .read = readNative,
          .write = writeNative};
}

}  // namespace hexmap
