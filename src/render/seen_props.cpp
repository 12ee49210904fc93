#include "render/seen_props.h"

namespace hexmap {
namespace {

/// Why a 3D model is on the map: it is scattered like a tree, is a ground detail like a stone, or belongs to a marker.
/// This decides how far away it is still drawn.
enum class PropSourceKind : std::uint8_t { kScattered, kLitter, kPlaced };

/// Calls `visit(prop, position, kind)` for each 3D model on the map whose bounding box touches `volume`.
template <class Volume, class Visit>
void forEachProp(const Scene& scene, const MeshTilesInScene& tiles, const MarkerModelCache& placed,
                 const Volume& volume, const Visit& visit) {
  const glm::dvec3 scale = meshScale(scene.map);
  const Theme& theme = themeOf(scene.map);
  const auto consider = [&](const Prop& prop, glm::dvec2 origin, PropSourceKind kind) {
    const glm::dvec3 place = (glm::dvec3(origin.x, 0, origin.y) + glm::dvec3(prop.position)) * scale;
    const ModelGeometry& geometry = *theme.models[prop.model].geometry;
    const glm::vec3 far = glm::max(-geometry.min, geometry.max);
    const double aside = (far.x * (std::abs(prop.axis.x) + std::abs(prop.axis.y))) + (far.z * prop.depth);
    const double rise = prop.height * (prop.inLevels ? scale.y : 1);
    if (volume.touches(Box{place + glm::dvec3(-aside, geometry.min.y * rise, -aside),
                           place + glm::dvec3(aside, geometry.max.y * rise, aside)}))
      visit(prop, place, kind);
  };
  for (const MeshTileInScene& tile : tiles) {
    const glm::dvec2 origin = originOf(scene.map, tile);
    for (const Prop& prop : tile.mesh->scenery.props) consider(prop, origin, PropSourceKind::kScattered);
    for (const Prop& prop : tile.mesh->litter) consider(prop, origin, PropSourceKind::kLitter);
  }
  const GridShape& shape = scene.map.grid.shape();
  for (const int lap : lapsOf(shape)) {
    const glm::dvec2 shift(1.0 * lap * shape.width * latticePitch(shape.layout).x, 0);
    for (const auto& [origin, prop] : placed.props())
      consider(prop, glm::dvec2(origin) + shift, PropSourceKind::kPlaced);
  }
}

}  // namespace

bool MarkerModelCache::update(const Map& map) {
  const bool same = map_ && map_->markers.sameAs(map.markers) &&
                    (props_.empty() || (*map_ == map && &themeOf(*map_) == &themeOf(map)));
  if (same && map_->grid.shape() == map.grid.shape() &&
      map.grid.extent().layers().absent + map_->grid.extent().layers().absent == 0)
    return false;
  map_ = map;
  auto props = placedModels(map, map.grid.bounds());
  ceiling_ = ceilingOf(map, props);
  return std::exchange(props_, std::move(props)) != props_;
}

std::vector<VisibleProp> propsInView(const Scene& scene, const MeshTilesInScene& tiles,
                                     const MarkerModelCache& placed) {
  // Small stones and grass tufts vanish where a cell is only this many pixels wide on screen, which is before the
  // terrain switches to a coarse level of detail.
  constexpr double kLitterHorizon = 26;
  std::vector<VisibleProp> seen;
  forEachProp(scene, tiles, placed, Frustum(scene.view), [&](const Prop& prop, glm::dvec3 place, PropSourceKind kind) {
    const double pixels = pixelsPerRadius(scene.view, Box{place, place});
    const double horizon = std::array{scene.horizon, kLitterHorizon, 0.0}[static_cast<std::size_t>(kind)];
    const double growth = horizon == 0 ? 1 : std::min(((kCellWidth * pixels / horizon) - 1) / (kHorizonDepth - 1), 1.0);
    if (growth > 0.02)
      seen.push_back(
          {&prop, place - scene.view.eye, static_cast<float>(std::sqrt(growth)), static_cast<float>(pixels)});
  });
  return seen;
}

std::vector<VisibleProp> propsInSun(const Scene& scene, const MeshTilesInScene& tiles, const MarkerModelCache& placed,
                                    const ShadowMapView& sunView) {
  std::vector<VisibleProp> seen;
  forEachProp(scene, tiles, placed, sunView, [&](const Prop& prop, glm::dvec3 place, PropSourceKind kind) {
    if (kind != PropSourceKind::kLitter && !themeOf(scene.map).models[prop.model].stretch)
      seen.push_back({&prop, place - scene.view.eye, 1, static_cast<float>(1 / sunView.texel)});
  });
  return seen;
}

}  // namespace hexmap
