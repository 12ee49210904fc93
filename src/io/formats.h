#pragma once

#include <string>
#include <vector>

#include "io/export_options.h"
#include "io/heightmap.h"
#include "io/import_report.h"

namespace hexmap {

struct ReadOptions {
  HeightmapOptions heightmap;
};

/// A kind of file. Any of its functions may be absent. Their failures give the cause without the file's name.
struct Format {
  std::string_view name;
  std::string_view extension;
  std::function<Result<Loaded>(std::string bytes, const ReadOptions&, const Progress&)> read;
  std::function<Result<>(const Map&, const Path&, const WriteOptions&, const Progress&)> write;
  /// What the user needs to know of the file, or why there cannot be one. It is quick, and comes before `write`.
  std::function<Result<std::string>(const Map&, const WriteOptions&)> describe;
  /// A second file that `write` makes beside the first.
  std::function<Path(const Path&)> sideFile;
  /// Tells apart the formats that share an extension.
  std::optional<ImageKind> image;
};
using Formats = std::vector<Format>;

/// All that need no OpenGL.
Formats basicFormats();

/// The extensions that can be opened.
std::vector<std::string> readableExtensions(const Formats& formats);

// These choose the format by the extension. Their failures start with the file's name.

Result<Loaded> loadMap(const Formats& formats, const Path& path, const ReadOptions& options = {},
                       const Progress& progress = {});

/// Returns the format's description of the file, which may be empty.
Result<std::string> saveMap(const Formats& formats, const Map& map, const Path& path, const WriteOptions& options = {},
                            const Progress& progress = {});

/// Every file that `saveMap` would write.
Result<std::vector<Path>> filesWritten(const Formats& formats, const Path& path, const ExportOptions& options);

}  // namespace hexmap
