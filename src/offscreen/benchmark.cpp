#include "offscreen/benchmark.h"

#include "offscreen/snapshot.h"
#include "platform/system.h"
#include "render/gl_context.h"
#include "render/gl_dialect.h"
#include "render/renderer.h"
#include "scene/camera.h"
#include "scene/tile_cache.h"

namespace hexmap {
namespace {

constexpr std::array<std::string_view, 3> kLegNames{"orbit", "descent", "low flight"};
constexpr int kFramesPerLeg = 60;
constexpr double kSecondsPerFrame = 1.0 / 30;

/// Returns the benchmark's camera on one leg of its path. `share` goes from 0 to 1 along the leg, and each leg begins
/// where the previous one ends.
Camera cameraOnLeg(const Map& map, const Camera& whole, std::size_t leg, double share) {
  constexpr double kLowDistance = 45;
  constexpr double kLowPitch = 32;
  constexpr double kLongestFlight = 120;  // The benchmark's low flight covers at most this many cells.
  if (leg == 0) return {whole.target, whole.distance, 90 * share, whole.pitch};

  const Offset middle = map.grid.bounds().middle();
  const double low = std::min(kLowDistance, whole.distance);
  if (leg == 1)
    return {glm::mix(whole.target, topOf(map, middle), share), whole.distance * std::pow(low / whole.distance, share),
            90, glm::mix(whole.pitch, kLowPitch, share)};
  const double east = share * std::min(kLongestFlight, 0.8 * middle.col);
  return {topOf(map, {middle.col + static_cast<int>(east), middle.row}), low, 90, kLowPitch};
}

}  // namespace

OptionDeclarations benchmarkOptions() {
  return {{.id = kShotPixelsOption,
           .help = "The picture's size; 1280x720 by default",
           .initial = "1280x720",
           .range = {16, 8192},
           .unit = "WxH"}};
}

BenchmarkResult timeCameraPath(const Map& map, glm::ivec2 pixels, const Progress& progress) {
  const GlContext context;
  Renderer renderer;
  TileCache tiles;
  Scene scene{.map = map, .quality = defaultQuality()};
  const Camera whole = framed({}, map, pixels);
  const auto frame = [&](const Camera& camera) {
    const double start = secondsNow();
    scene.view = viewOf(camera, map, pixels);
    scene.overlays.waterTime += kSecondsPerFrame;
    const LodTileMeshes& shown = tiles.update(map, scene.view, scene.quality);
    advance(scene, shown, tiles.horizon(), kSecondsPerFrame, true);
    renderer.upload(tiles.added());
    renderer.draw(scene);
    glFinish();
    return secondsNow() - start;
  };

  const auto settleAt = [&](const Camera& camera) {
    for (bool settled = false; !settled; settled = tiles.settled()) frame(camera);
  };

  // A quick warm-up makes the driver compile the shaders. The meshes built for it are discarded, so that the benchmark
  // still times mesh building.
  for (const double share : {1.0, 0.8, 0.6, 0.3}) settleAt(cameraOnLeg(map, whole, 1, share));
  tiles.forget();
  settleAt(whole);

  BenchmarkResult result{rendererName(), scene.quality.name};
  for (std::size_t leg = 0; leg < kLegNames.size(); ++leg) {
    std::vector<double>& seconds = result.legs.emplace_back(kLegNames[leg]).seconds;
    for (int i = 1; i <= kFramesPerLeg; ++i) {
      seconds.push_back(frame(cameraOnLeg(map, whole, leg, 1.0 * i / kFramesPerLeg)));
      report(progress, (leg * kFramesPerLeg) + i, kLegNames.size() * kFramesPerLeg);
    }
    std::ranges::sort(seconds);
  }
  return result;
}

}  // namespace hexmap
