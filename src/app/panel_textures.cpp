#include "app/panel_textures.h"

#include "render/gl_limits.h"

namespace hexmap {

GLuint PanelTextures::textureOf(const Caption& caption, Typesetter& typesetter) {
  // A graphics driver uses about this many bytes even for the smallest texture.
  constexpr std::size_t kOverhead = 8 << 10;
  const auto [found, added] = entries_.try_emplace(caption);
  CachedTexture& entry = found->second;
  entry.used = true;
  if (added) {
    const RgbaImage sprite = typesetter.draw(caption);
    bindWithFilter(entry.texture, GL_NEAREST);
    uploadPicture(sprite);
    bytes_ += entry.bytes = kOverhead + (sprite.pixels.size() * sizeof(OverlayColour));
  }
  return entry.texture.name();
}

GLuint PanelTextures::textureOf(const std::shared_ptr<const RgbaImage>& picture) {
  auto& [texture, used] = pictures_[picture.get()];
  used = true;
  return texture.bind(picture);
}

void PanelTextures::trim() {
  std::erase_if(pictures_, [](const auto& entry) { return !entry.second.second; });
  for (auto& [picture, entry] : pictures_) entry.second = false;
  constexpr std::size_t kMostBytes = 24 << 20;
  if (bytes_ > kMostBytes) {
    std::erase_if(entries_, [&](const auto& entry) {
      bytes_ -= entry.second.used ? 0 : entry.second.bytes;
      return !entry.second.used;
    });
  }
  for (auto& [caption, entry] : entries_) entry.used = false;
}

}  // namespace hexmap
