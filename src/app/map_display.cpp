#include "app/map_display.h"

#include "editor/input/input.h"
#include "editor/storage/settings.h"
#include "map/map_change.h"
#include "platform/memory.h"
#include "render/gl_limits.h"

namespace hexmap {

Quality MapDisplay::wantedQuality(const Editor& editor) const {
  const Options& options = editor.user.settings.view;
  return options.automatic(kViewQualityOption) ? automaticQuality_
                                               : kQualities[static_cast<int>(options[kViewQualityOption])];
}

bool MapDisplay::show(Editor& editor, double lineWidth) {
  bool drawn = false;
  while (!drawn && fallback_.modeFor(wantedQuality(editor))) {
    try {
      prepare(editor, lineWidth);
      draw();
      drawn = true;
    } catch (const RenderError& error) {
      fallback_.refuse(error.what());
    }
  }
  if (std::string message = fallback_.takeMessage(); !message.empty()) {
    releaseAll(editor);
    openDialog(editor, Prompt{"The graphics driver has refused", std::move(message)});
  }
  return drawn;
}

void MapDisplay::prepare(const Editor& editor, double lineWidth) {
  // An outdated mesh is shown until its successor is built, and must not be one that the players may not see.
  const bool sameAudience = std::exchange(forPlayers_, playersWatch(editor.open)) == playersWatch(editor.open);
  if (!sameAudience) {
    tiles_.forget();
    scene_ = {};
    minimap_ = {};
  }
  const DrawingMode mode = fallback_.modeFor(wantedQuality(editor)).value();
  Map map = shownMap(editor);
  map.look.plain = map.look.plain || mode.plain;
  const MapChange change = changeBetween(std::exchange(scene_.map, map), map);
  scene_.view = viewOf(editor);
  scene_.quality = mode.quality;
  scene_.overlays = overlaysOf(editor);
  scene_.overlays.lineWidth = lineWidth;
  // The history's small, lasting chunks come to lie between meshes, and keep the heap from shrinking when those go.
  constexpr double kReleaseInterval = 10;
  if (std::floor(editor.now / kReleaseInterval) != std::floor(preparedAt_ / kReleaseInterval)) releaseFreedMemory();
  const TileMeshes& tiles = tiles_.update(scene_.map, scene_.view, scene_.quality);
  advance(scene_, tiles, tiles_.horizon(), editor.now - std::exchange(preparedAt_, editor.now),
          !change.everything && change.rects.empty());
  if (scene_.horizon != tiles_.horizon()) wake_();
  renderer_.upload(tiles_.added());
  renderer_.uploadOverlays(scene_);

  if (editor.user.settings.view[kViewMinimapOption] && minimap_.update(visibleMap(editor.open))) {
    bindWithFilter(minimapTexture_, GL_LINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, minimap_.size().x, minimap_.size().y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 minimap_.pixels().data());
  }
}

}  // namespace hexmap
