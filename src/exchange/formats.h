#pragma once

#include "exchange/format.h"

namespace hexmap {

/// All that need no OpenGL.
Formats basicFormats();

/// The extensions that can be opened.
std::vector<std::string> readableExtensions(const Formats& formats);

// The failures of these start with the file's name.

/// By the extension.
Result<const Format*> readerFor(const Formats& formats, const Path& path);
/// By the extension. Of several, the one that has that `image`, or else the first.
Result<const Format*> writerFor(const Formats& formats, const Path& path, std::string_view image = {});
/// The one that the option "file" chooses, if there is such an option.
std::string extensionFor(const Format& format, const Options& options);

/// Without `options`, they are as they start.
Result<Loaded> loadMap(const Formats& formats, const Path& path, const std::optional<Options>& options = {},
                       const Progress& progress = {});
/// What the user needs to know of the file, which may be nothing: the format's description, whom it is for and what it
/// leaves out. Fails if there can be no such file.
Result<std::string> describeExport(const Format& format, const Export& what);

/// `hasSecrets`, without counting the field in which an imported board keeps its source.
bool hasOwnSecrets(Map map);

/// Whom a file of `map` is for, if that makes a difference that is worth a line. Otherwise empty.
std::string_view remarkOnAudience(const Map& map, Audience audience);

/// Returns what `describeExport` does.
Result<std::string> saveMap(const Format& format, const Export& what, const Path& path, const Progress& progress = {});

/// A map that comes out as its audience may have it.
Export forAudience(const Format& format, Export what);
/// The files that `saveMap` would write.
std::vector<Path> filesOf(const Format& format, const Export& what, const Path& path);

}  // namespace hexmap
