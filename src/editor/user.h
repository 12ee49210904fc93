#pragma once

#include "editor/commands/keys.h"
#include "editor/storage/settings.h"
#include "editor/storage/shelf.h"
#include "editor/tools/tool.h"
#include "scene/camera.h"

namespace hexmap {

/// All that belongs to the user, and stays when another map opens.
struct User {
  Settings settings;
  Shelf stamps;
  Shelf brushes;
  Clipboard clipboard;
  std::optional<FileStamp> sharedClipboard;  ///< The copy that all windows share, as this one last knew it.
  KeyboardLayout keyboard;
  bool trackpad = false;           ///< Whether the scrolling has looked like that of one.
  glm::ivec2 viewport{1280, 720};  ///< In pixels.
  Camera camera;
  std::optional<Camera> cameraBeforePreview;  ///< Of a form that moves the camera to show its result.
  bool showHint = true;
  bool showStatistics = false;
};

}  // namespace hexmap
