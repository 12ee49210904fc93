#pragma once

#include "app/quality_fallback.h"
#include "editor/editor.h"
#include "render/renderer.h"
#include "scene/minimap.h"
#include "scene/tile_cache.h"

namespace hexmap {

/// Takes the editor's map to OpenGL: its meshes, its picture and its minimap.
class MapDisplay {
 public:
  explicit MapDisplay(std::function<void()> wake) : wake_(wake), tiles_(std::move(wake)) {}

  /// Builds and uploads what has changed.
  void prepare(const Editor& editor, double lineWidth = 1);

  /// Draws what was prepared into `renderer().target()`.
  void draw() { renderer_.draw(scene_); }

  /// Prepares and draws. If the driver refuses, it falls back on other qualities and tells the user. Returns whether
  /// there is a picture.
  bool show(Editor& editor, double lineWidth);

  [[nodiscard]] const Renderer& renderer() const { return renderer_; }
  [[nodiscard]] const TileCache& tiles() const { return tiles_; }
  [[nodiscard]] GLuint minimapTexture() const { return minimapTexture_.name(); }
  [[nodiscard]] glm::ivec2 minimapSize() const { return glm::max(minimap_.size(), 1); }

 private:
  [[nodiscard]] Quality wantedQuality(const Editor& editor) const;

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
