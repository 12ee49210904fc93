#pragma once

#include "app/quality_fallback.h"
#include "editor/displayed_map.h"
#include "render/renderer.h"
#include "scene/minimap.h"
#include "scene/tile_cache.h"

namespace hexmap {

/// Renders the map with OpenGL. It owns the map's meshes, its render target and its minimap.
class MapDisplay {
 public:
  explicit MapDisplay(std::function<void()> wake) : wake_(wake), tiles_(std::move(wake)) {}

  /// Rebuilds the map's meshes and textures that have changed, and uploads them to the GPU.
  void prepare(const DisplayedMap& shown, double lineWidth = 1);

  /// Renders the scene that `prepare` set up into `renderer().target()`.
  void draw() { renderer_.draw(scene_); }

  /// Prepares and renders the map, falling back on other quality levels if the graphics driver fails. Returns whether
  /// the map was rendered.
  bool show(const DisplayedMap& shown, double lineWidth);
  /// Returns and clears the message that tells the user about a graphics driver failure. It is empty if there was none.
  std::string takeRefusal() { return fallback_.takeMessage(); }

  [[nodiscard]] const Renderer& renderer() const { return renderer_; }
  [[nodiscard]] const TileCache& tiles() const { return tiles_; }
  [[nodiscard]] GLuint minimapTexture() const { return minimapTexture_.name(); }
  [[nodiscard]] glm::ivec2 minimapSize() const { return glm::max(minimap_.size(), 1); }

 private:
  [[nodiscard]] RenderQuality wantedQuality(const DisplayedMap& shown) const;

  QualityFallback fallback_;
  RenderQuality automaticQuality_ = defaultQuality();
  bool forPlayers_ = false;
  double preparedAt_ = 0;
  std::function<void()> wake_;
  TileCache tiles_;
  Renderer renderer_;
  Scene scene_;
  Minimap minimap_;
  GlTexture minimapTexture_;
};

}  // namespace hexmap
