#include "exchange/pictures/tabletops.h"

#include "exchange/pictures/foundry_scene.h"
#include "exchange/pictures/jpeg.h"
#include "exchange/pictures/picture_frame.h"
#include "map/reframe.h"

namespace hexmap {
namespace {

/// Foundry VTT accepts no grid whose hexes are fewer pixels wide than this.
constexpr double kLeastFoundryPixels = 20;
/// Roll20's unit of length in pixels, which is also the width of a hex in its newer engine.
constexpr double kRoll20Unit = 70;
/// The largest uploads that Roll20 takes, in megabytes.
constexpr double kRoll20FreeMegabytes = 10;
constexpr double kRoll20PaidMegabytes = 20;
constexpr double kBytesPerMegabyte = 1e6;

/// The hex grid of Roll20's older engine, in Roll20's pixels.
struct Roll20Grid {
  glm::dvec2 pitch;
  glm::dvec2 first;  ///< The centre of the top left hex, in Roll20's pixels.
};

Roll20Grid roll20Grid(Layout layout) {
  return layout.pointy() ? Roll20Grid{{75.19856198446, 66.965827824268}, {37.59928099223, 43.865827824268}}
                         : Roll20Grid{{69.585127490377, 79.688789983504}, {47, 40.5}};
}

Layout layoutIn(const ExportRequest& what) { return shapeThrough(what.map.grid.layout(), what.region).layout; }
/// Returns the axis along which hexes lie side by side: 0 for x, and 1 for y.
int axisOf(Layout layout) { return layout.pointy() ? 0 : 1; }

bool isForRoll20(const Options& options) {
  return options.find(kTabletopOption) != nullptr && options[kTabletopOption] == VirtualTabletop::kRoll20;
}

/// Returns the default hex width in pixels for a Roll20 export. It is Roll20's own hex width, reduced if the picture
/// would exceed a free account's upload limit, but never so far that it is illegible.
DefaultHexPixels roll20Pixels(const ExportRequest& what) {
  constexpr double kLeastLegible = 20;
  // An exported picture of a detailed map takes a little less than this many bytes per pixel.
  constexpr double kPngBytesPerPixel = 1.3;
  constexpr double kJpegBytesPerPixel = 0.45;
  const bool jpeg = what.options.find(kFileOption) != nullptr && what.options[kFileOption] == PictureFileType::kJpg;
  const double pixels = kRoll20FreeMegabytes * kBytesPerMegabyte / (jpeg ? kJpegBytesPerPixel : kPngBytesPerPixel);
  const GridShape shape = shapeThrough(what.map.grid.layout(), what.region);
  const glm::dvec2 hexes = hexesAcross(shape);
  const double size = std::clamp(std::floor(std::sqrt(pixels / (hexes.x * hexes.y))), kLeastLegible,
                                 roll20Grid(shape.layout).pitch[axisOf(shape.layout)]);
  return {size, size};
}

std::string foundryWallsText(const ExportRequest& what) {
  const FoundryWallDetail walls = foundryWallsFor(what);
  if (walls == FoundryWallDetail::kAll) return "It has its walls.";
  return fmt::format(
      "More than {} walls would make it crawl, so {}. Export a part of the map to get them all.", kMostFoundryWalls,
      walls == FoundryWallDetail::kBuilt ? "only buildings and town walls block sight, and hills and woods do not"
                                         : "it has none, and Token Vision is off");
}

std::string foundryGridName(Layout layout) {
  // Foundry's "even" grids start with a whole hex, as hexmap's grids with odd stagger do.
  return fmt::format("Hexagonal {}, {}", layout.pointy() ? "Rows" : "Columns",
                     layout.stagger == Stagger::kOdd ? "Even" : "Odd");
}

std::string gridFacts(const ExportRequest& what, const PictureScaleAndOrigin& frame) {
  const glm::dvec2 first = frame.pixelOf(cellCentre(what.map.grid.layout(), what.region.begin));
  std::string_view remark =
      std::abs(frame.hexPixels - std::round(frame.hexPixels)) < 1e-6 ? "" : " (tabletops take only whole numbers)";
  if (frame.hexPixels < kLeastFoundryPixels)
    remark = " (Foundry needs at least 20; for that, export a part of a large map)";
  return fmt::format(
      "Grid type: {} (type {} in Foundry VTT).\nGrid size: {:.6g} pixels, flat side to flat side{}.\n"
      "Offset: 0, 0. The middle of the first hex is at {:.1f}, {:.1f}.",
      foundryGridName(layoutIn(what)), foundryGridType(layoutIn(what)), frame.hexPixels, remark, first.x, first.y);
}

std::string roll20Steps(const ExportRequest& what, const TabletopPicture& picture) {
  const Layout layout = layoutIn(what);
  const glm::dvec2 pixels(picture.size().width, picture.size().height);
  const glm::dvec2 older = pixels * (roll20Grid(layout).pitch[axisOf(layout)] / picture.frame.hexPixels);
  const glm::dvec2 newer = pixels / picture.stretch * (kRoll20Unit / picture.frame.hexPixels);
  return fmt::format(
      "In Roll20:\n1. In Page Settings, set the Grid Type to Hex ({}), the Cell Width to 1, and the Size to {:.0f} x "
      "{:.0f} px or more.\n"
      "2. Choose the Map layer, and drop the picture on the page.\n"
      "3. Right-click it, choose Advanced > Set Dimensions, and enter in pixels: {:.0f} x {:.0f} in a Legacy game, or "
      "{:.0f} x {:.0f} in a Jumpgate one.\n"
      "4. Hold Alt, so that it does not snap, and drag it into the page's top left corner.",
      layout.pointy() ? "V" : "H", std::ceil(older.x), std::ceil(older.y), older.x, older.y, newer.x, newer.y);
}

std::string owlbearSteps(const ExportRequest& what, const PictureScaleAndOrigin& frame) {
  const Layout layout = layoutIn(what);
  glm::ivec2 cells(what.region.width(), what.region.height());
  cells[axisOf(layout)] += 1;
  cells[1 - axisOf(layout)] += shiftOf(layout, 0);
  return fmt::format(
      "In Owlbear Rodeo:\n1. Add the picture as a map, and make a scene of it.\n2. Set the Grid Type to {}.\n"
      "3. Give it {} Columns and {} Rows. A cell is then {:.6g} px, flat side to flat side, with no offset.",
      layout.pointy() ? "Hex Vertical" : "Hex Horizontal", cells.x, cells.y, frame.hexPixels);
}

}  // namespace

Option tabletopOption() {
  return {.id = kTabletopOption,
          .help = "Size it for that, and write the steps beside it; for Foundry also a scene with walls",
          .initial = "none",
          .alternatives = {{"none", "None"}, {"foundry", "Foundry"}, {"roll20", "Roll20"}, {"owlbear", "Owlbear"}},
          .when = {kUnitOption, {HexSizeUnit::kPixels}}};
}

Result<TabletopPicture> pictureFor(const ExportRequest& what) {
  const auto tabletop = what.options[kTabletopOption];
  const Layout layout = layoutIn(what);
  const int along = axisOf(layout);
  const Roll20Grid roll20 = roll20Grid(layout);
  const Result<PictureScaleAndOrigin> tight = framePicture(
      what.map.grid.layout(), what.region, what.options,
      tabletop == VirtualTabletop::kRoll20 ? roll20Pixels(what) : DefaultHexPixels{100, kLeastFoundryPixels});
  if (!tight) return std::unexpected(tight.error());
  if (tabletop == VirtualTabletop::kFoundry && tight->hexPixels < kLeastFoundryPixels)
    return failure("Foundry needs hexes of at least 20 pixels; make them so, or export a part of the map");
  if (tabletop == VirtualTabletop::kNone || tabletop == VirtualTabletop::kFoundry) return TabletopPicture{*tight};

  // Roll20 and Owlbear Rodeo never shift the first row or column of their hex grids. If the map's first one is shifted,
  // a margin moves it to the tabletop's second.
  const double hex = tight->hexPixels;
  glm::dvec2 before(0);
  glm::dvec2 after(0);
  glm::dvec2 stretch(1);
  before[1 - along] = shiftOf(layout, 0) * 1.5 * tight->pixelsPerRadius();
  if (tabletop == VirtualTabletop::kRoll20) {
    const double scale = hex / roll20.pitch[along];
    stretch = roll20.pitch * scale / (cellPitch(layout) * tight->pixelsPerRadius());
    before += (roll20.first * scale / stretch) - (latticeUnit(layout) * tight->pixelsPerRadius());
  } else {
    // Owlbear Rodeo divides a picture's size by a whole number of hexes, so the picture is padded to a multiple of the
    // hex width.
    after[along] = (hex * ((layout.pointy() ? what.region.width() : what.region.height()) + 1)) -
                   (layout.pointy() ? tight->size.width : tight->size.height);
  }
  const TabletopPicture picture{withMargins(*tight, before, after), stretch};
  if (const Result<> size = checkImageSize(picture.size().width, picture.size().height); !size)
    return failure("{}; use smaller hexes", size.error());
  return picture;
}

std::string stepsFor(const ExportRequest& what, const TabletopPicture& picture) {
  switch (what.options[kTabletopOption]) {
    case VirtualTabletop::kFoundry:
      return fmt::format(
          "In Foundry VTT:\n1. In the Scenes sidebar, Create Scene. Right-click it, choose Import Data, and give it "
          "the file that ends in -scene.json.\n"
          "2. Configure the scene, and as its Background Image upload the picture.\n"
          "The scene has its grid: Grid Type {}, Grid Size {:.6g}, no offset and no padding. {}",
          foundryGridName(layoutIn(what)), picture.frame.hexPixels, foundryWallsText(what));
    case VirtualTabletop::kRoll20: return roll20Steps(what, picture);
    case VirtualTabletop::kOwlbear: return owlbearSteps(what, picture.frame);
    default: return gridFacts(what, picture.frame);
  }
}

Options withKindOfPicture(Options options, const Path& path) {
  if (isForRoll20(options) && options.find(kFileOption) != nullptr)
    options.set(kFileOption, isJpeg(path) ? PictureFileType::kJpg : PictureFileType::kPng);
  return options;
}

std::string remarkOnUpload(const Options& options, const Path& picture) {
  if (!isForRoll20(options)) return {};
  const double megabytes = static_cast<double>(stampOf(picture).value_or(FileTimeAndSize{}).size) / kBytesPerMegabyte;
  if (megabytes <= kRoll20FreeMegabytes) return {};
  return fmt::format(
      "The picture has {:.1f} MB, but Roll20 takes {} MB on a free account and {} MB on a paid one. {} smaller hexes, "
      "or export a part of the map.",
      megabytes, kRoll20FreeMegabytes, kRoll20PaidMegabytes, isJpeg(picture) ? "Use" : "Save it as a JPEG, use");
}

std::vector<FileToWrite> tabletopFiles(const ExportRequest& what, const Path& picture) {
  std::vector<FileToWrite> files;
  if (what.options[kTabletopOption] != VirtualTabletop::kNone) {
    files.push_back({besideFile(picture, fmt::format("-{}.txt", what.options.text(kTabletopOption))),
                     [what](const ByteSink& sink) { sink(stepsFor(what, pictureFor(what).value()) + "\n"); }});
  }
  if (what.options[kTabletopOption] == VirtualTabletop::kFoundry) {
    files.push_back({besideFile(picture, "-scene.json"),
                     [=](const ByteSink& sink) { sink(foundryScene(what, pictureFor(what).value().frame, picture)); }});
  }
  return files;
}

}  // namespace hexmap
