#pragma once

#include "editor/editor.h"

namespace hexmap {

// These commands work on the underlay: a picture that lies over the map, for the user to trace.

/// The pixels of a PNG, JPEG or WebP file, or the reason why the file could not be read.
using ImageLoadResult = Result<std::shared_ptr<const RgbaImage>>;

/// Loads an image file in a background job, and passes the result to `then`.
void readPhoto(Tab& tab, const Path& path, const std::function<void(Tab&, const ImageLoadResult&)>& then);
/// Lays a loaded image over the map for tracing and runs `then`, or shows why the image could not be loaded.
void layOver(Tab& tab, const Path& path, const ImageLoadResult& picture, const TabCallback& then);

void browseToTrace(Tab& tab);
/// Lays a PNG, JPEG or WebP image over the map for tracing. If the map's previous tracing image is missing, the new one
/// takes over its position and size.
void tracePicture(Tab& tab, const Path& path, const TabCallback& then = {});
/// Paints the selected hexes, or else the whole map, from the colours of the traced picture, which must be loaded.
void fillFromUnderlay(Tab& tab);
void removeUnderlay(Tab& tab);
/// Changes the size, rotation or opacity of the image that is laid over the map for tracing, through `stageEdit`.
void editUnderlay(Tab& tab, const TracedPicture& underlay);
/// Loads the map's tracing image in the background whenever its path changes. Returns whether a load has just finished.
bool keepUnderlayCurrent(Tab& tab);

}  // namespace hexmap
