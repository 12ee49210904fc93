#pragma once

#include "editor/editor.h"

namespace hexmap {

// These commands work on the underlay: a picture that lies over the map, for the user to trace.

/// The pixels of a PNG, JPEG or WebP file, or the reason why the file could not be read.
using LoadedPhoto = Result<std::shared_ptr<const Sprite>>;

/// Reads a picture in a job, and passes it to `then`.
void readPhoto(Tab& tab, const Path& path, const std::function<void(Tab&, const LoadedPhoto&)>& then);
/// Makes a picture the map's underlay and runs `then`, or shows why the picture could not be read.
void layOver(Tab& tab, const Path& path, const LoadedPhoto& picture, const Continuation& then);

void browseToTrace(Tab& tab);
/// Lays a PNG, JPEG or WebP picture over the map for tracing. If it replaces a missing picture, it takes that picture's
/// position and size.
void tracePicture(Tab& tab, const Path& path, const Continuation& then = {});
/// Paints the selected hexes, or else the whole map, from the colours of the traced picture, which must be loaded.
void fillFromUnderlay(Tab& tab);
void removeUnderlay(Tab& tab);
/// Stages a change to the underlay's size, turn or opacity.
void editUnderlay(Tab& tab, const TracedPicture& underlay);
/// Reads the traced picture in the background whenever the map names another file. Returns whether a read has just
/// ended.
bool keepUnderlayCurrent(Tab& tab);

}  // namespace hexmap
