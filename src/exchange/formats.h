#pragma once

#include "exchange/format.h"

namespace hexmap {

/// Returns the table of formats. `pictures` are the formats of higher layers, which need fonts or OpenGL.
Formats basicFormats(const Formats& pictures = {});

/// Returns the file extensions that can be opened or imported.
std::vector<std::string> readableExtensions(const Formats& formats);

// The error messages of the following functions start with the file's name.

/// Returns the format that reads files with the extension of `path`.
Result<const Format*> readerFor(const Formats& formats, const Path& path);
/// Returns the format that writes files with the extension of `path`. If several do, `image` picks one, or else the
/// first is taken.
Result<const Format*> writerFor(const Formats& formats, const Path& path, std::string_view image = {});
/// Returns the extension of the exported file. A picture's option "file" chooses between .png and .jpg.
std::string extensionFor(const Format& format, const Options& options);

/// Reads a map in any format, and loads its theme. Without `options`, the format's defaults apply.
Result<LoadedMap> loadMap(const Formats& formats, const Path& path, const std::optional<Options>& options = {},
                          const Progress& progress = {});
/// Returns the warnings that `loadMap` adds about the map's theme and the rules of its terrains.
std::vector<std::string> problemsOfThemeAndRules(const Map& map);

/// Returns what the user needs to know of an export, which may be nothing: the format's description, whom the file is
/// for and what it leaves out. Fails if the file cannot be written.
Result<std::string> describeExport(const Format& format, const Export& what);

/// Works like `hasSecrets`, but ignores the field in which an imported MegaMek board keeps its original hexes.
bool hasOwnSecrets(Map map);

/// Returns a sentence that says whom an export is for. It is empty for a map without secrets.
std::string_view remarkOnAudience(const Map& map, Audience audience);

/// Writes the map in `format`, and returns the same text as `describeExport`.
Result<std::string> saveMap(const Format& format, const Export& what, const Path& path, const Progress& progress = {});

/// Returns the request with its map reduced to what the audience may see.
Export forAudience(const Format& format, Export what);
/// Lists the files that `saveMap` would write.
std::vector<Path> filesOf(const Format& format, const Export& what, const Path& path);

}  // namespace hexmap
