#pragma once

#include "editor/storage/settings.h"
#include "editor/tools/tool.h"
#include "scene/camera.h"

namespace hexmap {

/// All that belongs to the user, and stays when another map opens.
struct User {
  Settings settings;
  Clipboard clipboard;
  glm::ivec2 viewport{1280, 720};  ///< In pixels.
  Camera camera;
  std::optional<Camera> cameraBeforePreview;  ///< Of a form that moves the camera to show its result.
  bool showHint = true;
  bool showStatistics = false;
};

}  // namespace hexmap
