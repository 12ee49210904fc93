#pragma once

#include "exchange/format.h"

namespace hexmap {

/// Returns the table of file formats. `pictures` are extra formats to include, which higher layers define because they
/// need fonts or OpenGL.
FileFormats basicFormats(const FileFormats& pictures = {});

/// Returns the file extensions that can be opened or imported.
std::vector<std::string> readableExtensions(const FileFormats& formats);

// The following functions for loading and saving maps start their error messages with the file's name.

/// Returns the format that reads files with the extension of `path`.
Result<const FileFormat*> readerFor(const FileFormats& formats, const Path& path);
/// Returns the format that writes files with the extension of `path`. If several do, the one whose `FileFormat::image`
/// equals `image` is taken, or else the first.
Result<const FileFormat*> writerFor(const FileFormats& formats, const Path& path, std::string_view image = {});
/// Returns the extension of the exported file. A picture's option "file" chooses between .png and .jpg.
std::string extensionFor(const FileFormat& format, const Options& options);

/// Reads a map in any format, and loads its theme. Without `options`, the format's defaults apply.
Result<LoadedMap> loadMap(const FileFormats& formats, const Path& path, const std::optional<Options>& options = {},
                          const Progress& progress = {});
/// Returns the warnings that `loadMap` adds about the map's theme and the rules of its terrains.
std::vector<std::string> problemsOfThemeAndRules(const Map& map);

/// Returns what the user needs to know of an export, which may be nothing: the file format's own description, whom the
/// file is for and what it leaves out. Fails if the map cannot be exported as requested.
Result<std::string> describeExport(const FileFormat& format, const ExportRequest& what);

/// Says whether a map has secrets, as `hasSecrets` does, but ignores the secret data field that holds the original
/// hexes of an imported MegaMek board.
bool hasOwnSecrets(Map map);

/// Returns a sentence that says whether an export is for the players or the game master. It is empty for a map without
/// secrets.
std::string_view remarkOnAudience(const Map& map, ExportAudience audience);

/// Writes the map in `format`, and returns the same text as `describeExport`.
Result<std::string> saveMap(const FileFormat& format, const ExportRequest& what, const Path& path,
                            const Progress& progress = {});

/// Returns the export request with the secrets removed from its map, if the file is for the players.
ExportRequest forAudience(const FileFormat& format, ExportRequest what);
/// Lists the files that `saveMap` would write.
std::vector<Path> filesOf(const FileFormat& format, const ExportRequest& what, const Path& path);

}  // namespace hexmap
