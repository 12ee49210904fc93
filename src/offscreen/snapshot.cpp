#include "offscreen/snapshot.h"

#include "base/bytes.h"
#include "exchange/format.h"
#include "exchange/pictures/picture_frame.h"
#include "exchange/pictures/png.h"
#include "map/players/players.h"
#include "offscreen/large_picture.h"
#include "offscreen/picture_labels.h"
#include "platform/files.h"
#include "render/gl_context.h"
#include "scene/camera.h"

namespace hexmap {

namespace {

void withRenderer(const SnapshotSettings& shot, const Progress& progress,
                  const std::function<void(LargePictureRenderer&)>& use) {
  // A still picture uses the best graphics quality even on a software renderer, since it need not be fast.
  const glm::dvec2 corner(shot.part);
  const glm::dvec2 whole = glm::round(glm::dvec2(shot.pixels) / (glm::dvec2(shot.part.z, shot.part.w) - corner));
  Scene scene{shot.map, cropped(viewOf(shot.camera, shot.map, whole), corner * whole, shot.pixels), kBestQuality};
  scene.overlays.grid = shot.grid;
  scene.background = shot.transparent ? Colour{} : shot.background;
  scene.transparent = shot.transparent;
  const double textPixels = std::clamp(whole.y / shot.linesHigh, 12.0, 256.0);
  scene.overlays.lineWidth = std::max(1.0, std::floor(textPixels / 16));
  PictureLabels labels(shot.map, scene.view,
                       {.textPixels = textPixels, .markers = shot.markers, .regions = shot.regionNames});
  LargePictureRenderer renderer(scene, progress, [&](PixelStrip& band) { labels.draw(band); });
  use(renderer);
}

void writeShot(const SnapshotSettings& shot, const ByteSink& sink, const Progress& progress) {
  withRenderer(shot, progress, [&](LargePictureRenderer& renderer) {
    writePng(
        {.size = {shot.pixels.x, shot.pixels.y}, .alpha = shot.transparent}, [&](int y) { return renderer.row(y); },
        sink);
  });
}

SnapshotSettings shotOf(const ExportRequest& what) {
  constexpr double kLinesInWindow = 38;
  const Options& options = what.options;
  const int width = options[kShotWidthOption];
  const bool trimmed = options[kShotTrimOption] && options.automatic(kShotHeightOption);
  const glm::dvec4 part =
      trimmed ? partWithMap(what.map, viewOf(what.camera, what.map, what.viewport)) : SnapshotSettings().part;
  const glm::dvec2 shape = glm::dvec2(what.viewport) * glm::dvec2(part.z - part.x, part.w - part.y);
  const int height = options.automatic(kShotHeightOption)
                         ? std::max(1, static_cast<int>(std::lround(width * shape.y / shape.x)))
                         : options[kShotHeightOption];
  // If the exported picture has a narrower aspect ratio than the editor's 3D view, the camera moves back, so that the
  // picture still shows everything in that view.
  Camera camera = what.camera;
  if (!options.automatic(kShotHeightOption))
    camera.distance *= std::max(1.0, (1.0 * what.viewport.x / what.viewport.y) / (1.0 * width / height));
  return {.map = what.map,
          .camera = camera,
          .pixels = {width, height},
          .grid = options[kGridOption],
          .markers = options[kNamesOption],
          .regionNames = options[kNamesOption],
          .transparent = options[kTransparentOption],
          .linesHigh = kLinesInWindow,
          .part = part};
}

}  // namespace

RgbaImage drawShot(const SnapshotSettings& shot, const Progress& progress) {
  RgbaImage sprite;
  withRenderer(shot, progress, [&](LargePictureRenderer& renderer) { sprite = renderer.whole(); });
  return sprite;
}

FileFormat viewFormat(const OpenGlRunner& withOpenGl) {
  constexpr Interval kSide{16, 65'536};
  const auto write = [withOpenGl](const ExportRequest& what, const Path& path, const Progress& progress) {
    return writeFileSafely(
        path, [&](const ByteSink& sink) { withOpenGl([&] { writeShot(shotOf(what), sink, progress); }); }, what.disk);
  };
  const auto describe = [](const ExportRequest& what) -> Result<std::string> {
    const glm::ivec2 pixels = shotOf(what).pixels;
    if (const Result<> size = checkImageSize(pixels.x, pixels.y); !size) return std::unexpected(size.error());
    return fmt::format("{} x {} pixels.", pixels.x, pixels.y);
  };
  const auto preview = [withOpenGl](const ExportRequest& what, glm::ivec2 most, const Progress& progress) {
    SnapshotSettings shot = shotOf(what);
    const ImageSize size = fitted(PictureScaleAndOrigin{.size = {shot.pixels.x, shot.pixels.y}}, most).size;
    shot.pixels = {size.width, size.height};
    RgbaImage sprite;
    withOpenGl([&] { sprite = drawShot(shot, progress); });
    return sprite;
  };
  return {.id = "view",
          .name = "Picture of the view",
          .extension = ".png",
          .uses = {{ExportPurpose::kPicture, "This view", "What the window shows, at the best quality and any size."}},
          .audience = ExportAudience::kPlayers,
          // This picture format claims to preserve every feature of a map, since nobody needs a warning that a picture
          // has no notes or rules.
          .holds = {ExportableContent::kFields, ExportableContent::kIcons, ExportableContent::kNotes,
                    ExportableContent::kFog, ExportableContent::kWrap, ExportableContent::kRules,
                    ExportableContent::kModels},
          .followsCamera = true,
          .writeOptions =
              {{.id = kShotWidthOption, .label = "Width", .initial = "1920", .range = kSide, .suffix = "pixels"},
               {.id = kShotHeightOption, .label = "Height", .range = kSide, .unset = "as the view", .suffix = "pixels"},
               {.id = kNamesOption, .label = "Names", .initial = "true"},
               {.id = kGridOption, .label = "Grid"},
               {.id = kTransparentOption, .label = "Transparent background"},
               {.id = kShotTrimOption,
                .label = "Cut off the empty sky around the map",
                .help = "Unless you give a height",
                .initial = "true"}},
          .write = write,
          .describe = describe,
          .preview = preview};
}

OptionDeclarations snapshotOptions() {
  constexpr Interval kAny{INT_MIN, INT_MAX};
  return {{.id = kShotPixelsOption,
           .help = "The picture's size; 1280x720 by default",
           .initial = "1280x720",
           .range = kAny,
           .unit = "WxH"},
          {.id = kShotFocusOption,
           .help = "The cell to look at; the whole map by default",
           .range = kAny,
           .unit = "COL,ROW"},
          {.id = kShotDistanceOption, .help = "From the focus", .range = {0.5, 100'000}, .unit = "CELLS"},
          {.id = kShotYawOption, .help = "The compass bearing to look toward", .range = {-3600, 3600}, .unit = "DEG"},
          {.id = kShotPitchOption, .help = "How far to look down", .range = {0, 90}, .unit = "DEG"},
          {.id = kShotBackgroundOption, .help = "A plain colour instead of the sky", .unit = "'#rrggbb'"},
          {.id = kTransparentOption, .help = "Nothing instead of the sky"},
          {.id = kGridOption, .help = "Draw the grid"},
          {.id = kMarkersOption, .help = "Draw the markers with their names, and lettering"},
          audienceOption()};
}

Result<> writeSnapshot(const Map& whole, const Path& path, const Options& options, const std::optional<Camera>& saved,
                       const Progress& progress) {
  if (Result<> readable = checkFogIsReadable(whole);
      !readable && options[kAudienceOption] != ExportAudience::kGameMaster)
    return readable;
  const Map map = options[kAudienceOption] == ExportAudience::kGameMaster ? whole : forPlayers(whole);
  const glm::ivec2 pixels(options[kShotPixelsOption].first, options[kShotPixelsOption].second);
  Camera camera = saved.value_or(Camera());
  if (!options.automatic(kShotYawOption)) camera.yaw = options[kShotYawOption];
  if (!options.automatic(kShotPitchOption))
    camera = {camera.target, camera.distance, camera.yaw, options[kShotPitchOption]};
  if (!saved) camera = framed(camera, map, pixels);
  if (!options.automatic(kShotFocusOption)) {
    constexpr double kCloseUp = 20;
    camera.target = topOf(map, {options[kShotFocusOption].first, options[kShotFocusOption].second});
    camera.distance = kCloseUp * kCellWidth;
  }
  if (!options.automatic(kShotDistanceOption)) camera.distance = options[kShotDistanceOption] * kCellWidth;

  SnapshotSettings shot{.map = map,
                        .camera = camera,
                        .pixels = pixels,
                        .grid = options[kGridOption],
                        .markers = options[kMarkersOption],
                        .transparent = options[kTransparentOption]};
  if (!options.automatic(kShotBackgroundOption)) shot.background = rgb(options[kShotBackgroundOption].rgb);
  const GlContext context;
  return writeFileSafely(path, [&](const ByteSink& sink) { writeShot(shot, sink, progress); });
}

}  // namespace hexmap
