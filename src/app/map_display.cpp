#include "app/map_display.h"

namespace hexmap {

void MapDisplay::prepare(const Editor& editor, double lineWidth) {
  // An outdated mesh is shown until its successor is built, and must not be one that the players may not see.
  if (std::exchange(forPlayers_, playersWatch(editor.open)) != playersWatch(editor.open)) tiles_.forget();
  scene_.map = shownMap(editor);
  scene_.view = viewOf(editor);
  const Options& options = editor.user.settings.view;
  scene_.quality = options.automatic("quality") ? automaticQuality_ : kQualities[options.whole("quality")];
  scene_.overlays = overlaysOf(editor);
  scene_.overlays.lineWidth = lineWidth;
  scene_.tiles = tiles_.update(scene_.map, scene_.view, scene_.quality);
  renderer_.upload(tiles_.added());
  renderer_.uploadOverlays(scene_);

  if (editor.user.settings.view.on("minimap") && minimap_.update(visibleMap(editor.open))) {
    bindWithFilter(minimapTexture_, GL_LINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, minimap_.size().x, minimap_.size().y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 minimap_.pixels().data());
  }
}

}  // namespace hexmap
