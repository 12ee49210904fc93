#pragma once

#include "app/quality_fallback.h"
#include "editor/displayed_map.h"
#include "render/renderer.h"
#include "scene/minimap.h"
#include "scene/tile_cache.h"

namespace hexmap {

/// Draws the displayed map with OpenGL. It owns the map's meshes, its rendered picture and its minimap.
class MapDisplay {
 public:
  explicit MapDisplay(std::function<void()> wake) : wake_(wake), tiles_(std::move(wake)) {}

  /// Builds and uploads the meshes and textures that have changed.
  void prepare(const DisplayedMap& shown, double lineWidth = 1);

  /// Draws what was prepared into `renderer().target()`.
  void draw() { renderer_.draw(scene_); }

  /// Prepares and draws. If the driver refuses, it falls back on other qualities. Returns whether there is a picture.
  bool show(const DisplayedMap& shown, double lineWidth);
  /// Returns, once, the message about a refusal by the driver. It is empty if there has been none.
  std::string takeRefusal() { return fallback_.takeMessage(); }

  [[nodiscard]] const Renderer& renderer() const { return renderer_; }
  [[nodiscard]] const TileCache& tiles() const { return tiles_; }
  [[nodiscard]] GLuint minimapTexture() const { return minimapTexture_.name(); }
  [[nodiscard]] glm::ivec2 minimapSize() const { return glm::max(minimap_.size(), 1); }

 private:
  [[nodiscard]] Quality wantedQuality(const DisplayedMap& shown) const;

  QualityFallback fallback_;
  Quality automaticQuality_ = defaultQuality();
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
