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
/// Lays a PNG, a JPEG or a WebP over the map. One that stands in for a picture that is missing takes its place and
/// size.
void tracePicture(Tab& tab, const Path& path, const Continuation& then = {});
/// The selection, or else the whole map. The picture must have been read.
void fillFromUnderlay(Tab& tab);
void removeUnderlay(Tab& tab);
/// Stages a change to the underlay's size, turn or opacity.
void editUnderlay(Tab& tab, const Underlay& underlay);
/// Reads the underlay's file in the background whenever that is another. Returns whether there is news.
bool keepUnderlayCurrent(Tab& tab);

}  // namespace hexmap
