#pragma once

#include <string>
#include <vector>

#include "io/files.h"
#include "io/heightmap.h"
#include "mesh/parts.h"

namespace hexmap {

struct Loaded {
  Map map;
  std::vector<std::string> warnings;  ///< What was changed or left behind on the way in.
};

struct ReadOptions {
  HeightmapOptions heightmap;
};

struct WriteOptions {
  Parts parts = allParts();
  DiskCalls disk;
};

/// A kind of file. Either function may be absent. Their failures give the cause without the file's name.
struct Format {
  std::string_view name;
  std::string_view extension;
  std::function<Result<Loaded>(std::string bytes, const ReadOptions&, const Progress&)> read;
  std::function<Result<>(const Map&, const Path&, const WriteOptions&, const Progress&)> write;
};
using Formats = std::vector<Format>;

/// All that need no OpenGL.
Formats basicFormats();

/// The extensions that can be opened.
std::vector<std::string> readableExtensions(const Formats& formats);

/// These choose the format by the extension. Their failures start with the file's name.
Result<Loaded> loadMap(const Formats& formats, const Path& path, const ReadOptions& options = {},
                       const Progress& progress = {});
Result<> saveMap(const Formats& formats, const Map& map, const Path& path, const WriteOptions& options = {},
                 const Progress& progress = {});

/// Fails as `saveMap` would if no format writes such a file.
Result<> checkWritable(const Formats& formats, const Path& path);

}  // namespace hexmap
