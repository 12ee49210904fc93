#include "app/map_display.h"

namespace hexmap {

void MapDisplay::prepare(const Editor& editor, double lineWidth) {
  scene_.map = shownMap(editor);
  scene_.view = viewOf(editor);
  const Options& options = editor.user.settings.view;
  scene_.quality = options.automatic("quality") ? automaticQuality_ : kQualities[options.whole("quality")];
  scene_.overlays = overlaysOf(editor);
  scene_.overlays.lineWidth = lineWidth;
  scene_.tiles = tiles_.update(scene_.map, scene_.view, scene_.quality);
  renderer_.upload(tiles_.added());

  if (editor.user.settings.view.on("minimap") && minimap_.update(editor.open.document.map())) {
    bindWithFilter(minimapTexture_, GL_LINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, minimap_.size().x, minimap_.size().y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 minimap_.pixels().data());
  }
}

}  // namespace hexmap
