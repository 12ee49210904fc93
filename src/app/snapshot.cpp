#include "app/snapshot.h"

#include "app/gl_window.h"
#include "mesh/tile_selection.h"
#include "render/poster.h"

namespace hexmap {

Result<> writeSnapshot(const Map& map, const Path& path, const SnapshotOptions& options, const Progress& progress) {
  const glm::ivec2 pixels(options.pixels.width, options.pixels.height);
  Camera camera = framed({.yaw = options.yaw, .pitch = options.pitch}, map, pixels);
  if (options.focus) {
    constexpr double kCloseUp = 20;
    camera.target = topOf(map, *options.focus);
    camera.distance = kCloseUp * kCellWidth;
  }
  if (options.distance) camera.distance = *options.distance * kCellWidth;

  const GlWindow window;
  // A still picture can afford the best on any renderer.
  Scene scene{map, viewOf(camera, map, pixels), kBestQuality};
  scene.overlays.grid = options.grid;
  scene.background = options.background;
  Poster poster(scene, progress);
  return writeFileSafely(
      path, [&](const Sink& sink) { writePng({options.pixels}, [&](int y) { return poster.row(y); }, sink); });
}

}  // namespace hexmap
