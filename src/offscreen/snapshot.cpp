#include "offscreen/snapshot.h"

#include "base/bytes.h"
#include "exchange/format.h"
#include "exchange/pictures/png.h"
#include "map/game/players.h"
#include "offscreen/picture_labels.h"
#include "offscreen/poster.h"
#include "platform/files.h"
#include "render/gl_context.h"
#include "scene/camera.h"

namespace hexmap {

OptionRows snapshotOptions() {
  constexpr Interval kAny{INT_MIN, INT_MAX};
  return {{.id = "pixels",
           .help = "The picture's size; 1280x720 by default",
           .kind = OptionKind::kPair,
           .initial = "1280x720",
           .range = kAny,
           .unit = "WxH"},
          {.id = "focus",
           .help = "The cell to look at; the whole map by default",
           .kind = OptionKind::kPair,
           .range = kAny,
           .unit = "COL,ROW"},
          {.id = "distance",
           .help = "From the focus",
           .kind = OptionKind::kNumber,
           .range = {0.5, 100'000},
           .unit = "CELLS"},
          {.id = "yaw",
           .help = "The compass bearing to look toward",
           .kind = OptionKind::kNumber,
           .range = {-3600, 3600},
           .unit = "DEG"},
          {.id = "pitch", .help = "How far to look down", .kind = OptionKind::kNumber, .range = {0, 90}, .unit = "DEG"},
          {.id = "background",
           .help = "A plain colour instead of the sky",
           .kind = OptionKind::kColour,
           .unit = "'#rrggbb'"},
          {.id = "grid", .help = "Draw the grid"},
          {.id = "markers", .help = "Draw the markers with their names, and lettering"},
          audienceOption()};
}

Result<> writeSnapshot(const Map& whole, const Path& path, const Options& options, const Progress& progress) {
  const Map map = options.has("for", "gm") ? whole : forPlayers(whole);
  const glm::ivec2 pixels(options.pair("pixels").first, options.pair("pixels").second);
  Camera camera = framed(
      {.yaw = options.number("yaw"), .pitch = options.automatic("pitch") ? Camera().pitch : options.number("pitch")},
      map, pixels);
  if (!options.automatic("focus")) {
    constexpr double kCloseUp = 20;
    camera.target = topOf(map, {options.pair("focus").first, options.pair("focus").second});
    camera.distance = kCloseUp * kCellWidth;
  }
  if (!options.automatic("distance")) camera.distance = options.number("distance") * kCellWidth;

  const GlContext context;
  // A still picture can afford the best on any renderer.
  Scene scene{map, viewOf(camera, map, pixels), kBestQuality};
  scene.overlays.grid = options.on("grid");
  if (!options.automatic("background")) scene.background = rgb(options.whole("background"));
  // As large as in a window of that shape.
  constexpr double kLinesHigh = 45;
  PictureLabels labels(
      map, scene.view,
      {.textPixels = std::clamp(pixels.y / kLinesHigh, 12.0, 256.0), .markers = options.on("markers")});
  Poster poster(scene, progress, [&](Band& band) { labels.draw(band); });
  return writeFileSafely(
      path, [&](const Sink& sink) { writePng({{pixels.x, pixels.y}}, [&](int y) { return poster.row(y); }, sink); });
}

}  // namespace hexmap
