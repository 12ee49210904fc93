#pragma once

#include "base/progress.h"
#include "exchange/import_report.h"
#include "map/cell_rect.h"
#include "platform/files.h"

namespace hexmap {

/// What is to be written.
struct Export {
  Map map;
  CellRect region = map.grid.bounds();  ///< It must lie on the map. What is written of it is a true part of the whole.
  Options options;                      ///< For the format's `writeOptions`.
  DiskCalls disk;

  [[nodiscard]] bool whole() const { return region == map.grid.bounds(); }
};

/// A kind of file. Any of its functions may be absent. Their failures give the cause without the file's name.
struct Format {
  std::string_view id;  ///< For the settings, and to tell apart formats that share an extension.
  std::string_view name;
  std::string_view extension;
  std::string_view summary;  ///< For the Export dialog.

  OptionRows readOptions;
  std::function<Result<Loaded>(std::string bytes, const Options&, const Progress&)> read;

  OptionRows writeOptions;
  std::function<Result<>(const Export&, const Path&, const Progress&)> write;
  /// What the user needs to know of the file, or why there cannot be one. It is quick, and comes before `write`.
  std::function<Result<std::string>(const Export&)> describe;
  /// The files that `write` makes beside the one that is named.
  std::function<std::vector<Path>(const Path&, const Options&)> sideFiles;
};
using Formats = std::vector<Format>;

}  // namespace hexmap
