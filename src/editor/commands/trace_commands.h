#pragma once

#include "editor/editor.h"

namespace hexmap {

/// The terrain that a file was dropped on, if any.
struct DropTarget {
  std::optional<int> terrain;
  bool swatch = false;  ///< On its button, and not on the map.
};

void browseToTrace(Editor& editor);
/// Lays a PNG, a JPEG or a WebP over the map. One that stands in for a picture that is missing takes its place and
/// size.
void tracePicture(Editor& editor, const Path& path, const Continuation& then = {});
/// Opens a file that was dropped on the window. For a picture, it asks what that is for.
void dropPath(Editor& editor, const Path& path, const DropTarget& target = {});
/// Whether a file that is dropped now will be taken.
bool takesDrop(const Editor& editor, const Path& path);
/// The selection, or else the whole map. The picture must have been read.
void fillFromUnderlay(Editor& editor);
void removeUnderlay(Editor& editor);
/// Reads the underlay's file in the background whenever that is another. Returns whether there is news.
bool keepUnderlayCurrent(Editor& editor);

}  // namespace hexmap
