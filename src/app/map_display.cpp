#include "app/map_display.h"

#include "map/map_change.h"
#include "platform/memory.h"
#include "render/gl_limits.h"

namespace hexmap {

RenderQuality MapDisplay::wantedQuality(const DisplayedMap& shown) const {
  const Options& options = shown.settings;
  return options.automatic(kViewQualityOption) ? automaticQuality_
                                               : kQualities[static_cast<int>(options[kViewQualityOption])];
}

bool MapDisplay::show(const DisplayedMap& shown, double lineWidth) {
  bool drawn = false;
  while (!drawn && fallback_.modeFor(wantedQuality(shown))) {
    try {
      prepare(shown, lineWidth);
      draw();
      drawn = true;
    } catch (const RenderError& error) {
      fallback_.refuse(error.what());
    }
  }

  return drawn;
}

void MapDisplay::prepare(const DisplayedMap& shown, double lineWidth) {
  // Cached meshes are dropped on a switch between the game master's view and the players' view, because an outdated
  // mesh stays on screen until it is rebuilt and could show the players a secret.
  const bool sameAudience = std::exchange(forPlayers_, shown.forPlayers()) == shown.forPlayers();
  if (!sameAudience) {
    tiles_.forget();
    scene_ = {};
    minimap_ = {};
  }
  const RenderModeAttempt mode = fallback_.modeFor(wantedQuality(shown)).value();
  Map map = shown.map;
  map.look.plain = map.look.plain || mode.plain;
  const MapChange change = changeBetween(std::exchange(scene_.map, map), map);
  scene_.view = shown.view;
  scene_.quality = mode.quality;
  scene_.overlays = shown.overlays;
  scene_.overlays.lineWidth = lineWidth;
  // Freed memory is returned to the system at this interval, in seconds. The undo history's small allocations lie
  // between the meshes, and keep the heap from shrinking by itself.
  constexpr double kReleaseInterval = 10;
  if (std::floor(shown.now / kReleaseInterval) != std::floor(preparedAt_ / kReleaseInterval)) releaseFreedMemory();
  const LodTileMeshes& tiles = tiles_.update(scene_.map, scene_.view, scene_.quality);
  advance(scene_, tiles, tiles_.horizon(), shown.now - std::exchange(preparedAt_, shown.now),
          !change.everything && change.rects.empty());
  if (scene_.horizon != tiles_.horizon()) wake_();
  renderer_.upload(tiles_.added());
  renderer_.uploadOverlays(scene_);

  if (shown.settings[kViewMinimapOption] && minimap_.update(shown.withoutPreview)) {
    bindWithFilter(minimapTexture_, GL_LINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, minimap_.size().x, minimap_.size().y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 minimap_.pixels().data());
  }
}

}  // namespace hexmap
