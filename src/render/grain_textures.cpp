#include "render/grain_textures.h"

#include "art/photo.h"
#include "theme/terrain_materials.h"

namespace hexmap {

void SurfacePatternTextures::update(const Map& map, bool smooth) {
  constexpr int kRoadLayer = 3;
  const TerrainMaterials materials(map);
  // `shaders/surface.glsl` relies on the order of these first four layers of the array texture.
  std::vector<SurfacePatternSource> sources{ProceduralTextureKind::kCliff, ProceduralTextureKind::kCanopy,
                                            ProceduralTextureKind::kWater, ProceduralTextureKind::kEarth};
  sizes_.assign(sources.size(), Material().size);
  layers_.fill(kRoadLayer);
  for (int terrain = 0; terrain < std::ssize(*map.palette); ++terrain) {
    const Material& material = materials.theme().materials[materials.indexOf(terrain)];
    const SurfacePatternSource source = material.texture ? SurfacePatternSource(material.texture) : material.grain;
    std::size_t layer = 0;
    while (layer < sources.size() && (sources[layer] != source || sizes_[layer] != material.size)) ++layer;
    layers_[materials.indexOf(terrain)] = static_cast<int>(layer);
    if (layer < sources.size()) continue;
    sources.push_back(source);
    sizes_.push_back(material.size);
  }

  glBindTexture(GL_TEXTURE_2D_ARRAY, texture_.name());
  glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER,
                  smooth ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST);
  if (sources == sources_) return;
  const int side =
      std::ranges::any_of(sources, [](const SurfacePatternSource& source) { return source.index() == 1; }) ? 512 : 256;
  std::erase_if(pictures_, [&](const auto& entry) {
    return entry.first.second != side || std::ranges::count(sources, entry.first.first) == 0;
  });
  glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, side, side, static_cast<GLsizei>(sources.size()), 0, GL_RGBA,
               GL_UNSIGNED_BYTE, nullptr);
  for (int layer = 0; layer < std::ssize(sources); ++layer) {
    const SurfacePatternSource& source = sources[layer];
    RgbaImage& picture = pictures_[{source, side}];
    if (picture.pixels.empty())
      picture = source.index() == 0
                    ? grainPicture(std::get<0>(source), side)
                    : grainPicture(resized(std::get<1>(source)->picture, glm::ivec2(side)), std::get<1>(source)->mean);
    glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, layer, side, side, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                    picture.pixels.data());
  }
  glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
  sources_ = std::move(sources);
}

}  // namespace hexmap
