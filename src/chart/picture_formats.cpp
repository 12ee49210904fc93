#include "chart/picture_formats.h"

#include "chart/paper.h"
#include "chart/paper_layout.h"
#include "chart/picture_kind.h"
#include "chart/svg.h"
#include "chart/web_page.h"
#include "exchange/pictures/jpeg.h"
#include "exchange/pictures/picture_frame.h"
#include "exchange/pictures/tabletops.h"
#include "exchange/xml.h"

namespace hexmap {
namespace {

FileFormat formatOf(const TopViewRenderer& kind, std::string_view id, std::string_view extension) {
  return {.id = id,
          .name = kind.name,
          .extension = extension,
          .image = kind.id,
          .audience = ExportAudience::kPlayers,
          .holds = {ExportableContent::kFields, ExportableContent::kIcons, ExportableContent::kFog,
                    ExportableContent::kModels, ExportableContent::kRules}};
}

Option transparentOption(OptionCondition when = {}) {
  return {.id = kTransparentOption,
          .label = "Transparent outside the hexes",
          .help = "Leave what is outside the hexes transparent",
          .when = std::move(when)};
}

std::string sizeText(const ExportRequest& what, const PictureScaleAndOrigin& frame, ImageSize size) {
  const std::string pixels = fmt::format("{} x {} pixels", size.width, size.height);
  if (frame.pixelsPerInch == 0) return pixels + ".";
  const bool inches = what.options[kUnitOption] == HexSizeUnit::kInches;
  const double unit = (inches ? 1 : kMillimetresPerInch) / frame.pixelsPerInch;
  return fmt::format("{}, which print at {:.1f} x {:.1f} {}.", pixels, size.width * unit, size.height * unit,
                     inches ? "inches" : "mm");
}

Result<std::string> describePicture(bool vector, const ExportRequest& what) {
  Result<TabletopPicture> picture = pictureFor(what);
  if (!picture) return std::unexpected(picture.error());
  picture->frame = decorationsFor(what, picture->frame).frame;
  if (const Result<> size = checkImageSize(picture->size().width, picture->size().height); !size)
    return failure("{}; use smaller hexes", size.error());
  const std::string text = sizeText(what, picture->frame, picture->size());
  if (what.options[kTabletopOption] != VirtualTabletop::kNone || (!vector && !what.destination))
    return text + "\n" + stepsFor(what, *picture);
  return text + (picture->frame.pixelsPerInch > 0 ? " Print it at 100%." : "");
}

Result<> writePicture(const TopViewRenderer& kind, const ExportRequest& what, const Path& path,
                      const Progress& progress) {
  TabletopPicture picture = pictureFor(what).value();
  const ChartDecorations decorations = decorationsFor(what, picture.frame);
  picture.frame = decorations.frame;
  const ImageSize size = picture.size();
  const bool clear = isTransparent(what.options);
  if (isJpeg(path) && clear) return failure("a JPEG cannot be transparent; save it as a PNG");
  if (isJpeg(path) && std::max(size.width, size.height) > kLongestJpegSide)
    return failure("a JPEG can have at most {} pixels a side; use smaller hexes, or a PNG", kLongestJpegSide);
  const auto write = [&](const ByteSink& sink) {
    withMapDrawer(kind, what, decorations, [&](const TopViewDrawFunction& drawer) {
      PictureRowReader rows(drawer, size, picture.stretch, clear ? 4 : 3, progress);
      isJpeg(path) ? writeJpeg(size, picture.frame.pixelsPerInch, std::ref(rows), sink)
                   : writePng({.size = size, .pixelsPerInch = picture.frame.pixelsPerInch, .alpha = clear},
                              std::ref(rows), sink);
    });
  };
  std::vector<FileToWrite> files = tabletopFiles(what, path);
  files.push_back({path, write});
  return writeFilesSafely(files, what.disk);
}

/// Returns the size and scale of the map picture for an SVG or a web page. Fails if the picture is too large, since a
/// browser must hold all of it in memory.
Result<PictureScaleAndOrigin> wholeFrame(const TopViewRenderer& kind, const ExportRequest& what) {
  constexpr int kMostCells = 250'000;
  constexpr int kUsualHexPixels = 100;
  constexpr std::int64_t kMostPixels = 70'000'000;
  if (what.region.area() > kMostCells)
    return failure("this can hold at most {} hexes; export a part of the map, or a PNG", kMostCells);
  const Layout layout = what.map.grid.layout();
  if (kind.vector && what.options[kUnitOption] == HexSizeUnit::kPixels && what.options.automatic(kHexPixelsOption))
    return frameAt(layout, what.region, kUsualHexPixels);
  Result<PictureScaleAndOrigin> frame = framePicture(layout, what.region, what.options, {.usual = kUsualHexPixels});
  if (frame && !kind.vector &&
      (std::int64_t{frame->size.width} * frame->size.height > kMostPixels ||
       std::max(frame->size.width, frame->size.height) > kLongestJpegSide))
    return failure("a picture in it can have at most 70 megapixels; use smaller hexes");
  return frame;
}

using SvgOrHtmlWriter =
    std::function<void(const ExportRequest&, const PictureScaleAndOrigin&, const Drawing&, const ByteSink&)>;

FileFormat wholeFormat(FileFormat format, const TopViewRenderer& kind, const SvgOrHtmlWriter& write) {
  format.describe = [kind](const ExportRequest& what) -> Result<std::string> {
    const Result<PictureScaleAndOrigin> frame = wholeFrame(kind, what);
    if (!frame) return std::unexpected(frame.error());
    return frame->pixelsPerInch > 0 || !kind.vector ? sizeText(what, *frame, decorationsFor(what, *frame).frame.size)
                                                    : "";
  };
  format.write = [=](const ExportRequest& what, const Path& path, const Progress& progress) {
    constexpr double kProgressOfDrawing = 0.6;
    const ChartDecorations decorations = decorationsFor(what, wholeFrame(kind, what).value());
    Drawing drawing;
    withMapDrawer(kind, what, decorations, [&](const TopViewDrawFunction& drawer) {
      drawing = drawer(boundsOf(decorations.frame.size), partOf(progress, 0, kProgressOfDrawing));
    });
    const auto stream = [&](const ByteSink& sink) {
      std::size_t marks = 0;
      write(what, decorations.frame, drawing, [&](std::string_view text) {
        report(partOf(progress, kProgressOfDrawing, 1), std::min(++marks, drawing.size()), drawing.size() + 1);
        sink(text);
      });
    };
    return writeFileSafely(path, stream, what.disk);
  };
  format.preview = [kind](const ExportRequest& what, glm::ivec2 most, const Progress&) {
    return previewOfPicture(kind, what, wholeFrame(kind, what).value(), most);
  };
  return format;
}

void writeSvg(const ExportRequest& /*what*/, const PictureScaleAndOrigin& frame, const Drawing& drawing,
              const ByteSink& sink) {
  const auto length = [&](int pixels) {
    return frame.pixelsPerInch > 0 ? fmt::format("{:.6g}in", pixels / frame.pixelsPerInch) : std::to_string(pixels);
  };
  const XmlNode svg{"svg",
                    {{"xmlns", "http://www.w3.org/2000/svg"},
                     {"width", length(frame.size.width)},
                     {"height", length(frame.size.height)},
                     {"viewBox", fmt::format("0 0 {} {}", frame.size.width, frame.size.height)}}};
  sink(kXmlDeclaration);
  writeXml(svg, sink, [&] { writeSvgElements(drawing, sink); });
}

/// Returns the given export options, with the Boolean option `id` changed to be on by default.
OptionDeclarations startingWith(OptionDeclarations rows, OptionKey<bool> id) {
  std::ranges::find(rows, id, &Option::id)->initial = "true";
  return rows;
}

}  // namespace

FileFormat pictureFormat(const TopViewRenderer& kind, std::string_view id) {
  const OptionCondition inPixels{kUnitOption, {HexSizeUnit::kPixels}};
  const OptionCondition alone{kTabletopOption, {VirtualTabletop::kNone}};
  FileFormat format = formatOf(kind, id, ".png");
  format.otherExtensions = {".jpg", ".jpeg"};
  format.uses = {
      {ExportPurpose::kTabletop,
       kind.name,
       "Sized for the tabletop, with the steps beside it. Leave the grid off if that draws its own.",
       {inPixels, {kTabletopOption, {VirtualTabletop::kFoundry, VirtualTabletop::kRoll20, VirtualTabletop::kOwlbear}}}},
      {ExportPurpose::kPicture,
       kind.vector ? "Chart" : "From above",
       kind.vector ? "A flat drawing, as in a wargame or a hexcrawl." : "The whole map, flat, with north at the top.",
       {inPixels, alone}}};
  if (!kind.vector)
    format.uses.push_back({ExportPurpose::kPaper,
                           "One picture",
                           "The battle map with hexes of a true size, for a print shop.",
                           {{kUnitOption, {HexSizeUnit::kInches, HexSizeUnit::kMm}}, alone}});
  const Option file{.id = kFileOption,
                    .label = "File",
                    .initial = "png",
                    .alternatives = {{"png", "PNG"}, {"jpg", "JPEG"}},
                    .offered = OptionAvailability::kInWindow};
  format.writeOptions = OptionDeclarations{tabletopOption()} + hexSizeOptions(OptionAvailability::kEverywhere) +
                        kind.options +
                        OptionDeclarations{file, transparentOption({kFileOption, {PictureFileType::kPng}})};
  for (Option& row : format.writeOptions) {
    if (std::ranges::count(decorationOptions(), row.id, &Option::id) > 0) row.when = alone;
  }
  format.write = std::bind_front(writePicture, kind);
  format.describe = std::bind_front(describePicture, kind.vector);
  format.preview = [kind](const ExportRequest& what, glm::ivec2 most, const Progress&) {
    return previewOfPicture(kind, what, pictureFor(what).value().frame, most);
  };
  format.files = [](const ExportRequest& what, const Path& path) {
    std::vector paths{path};
    for (const FileToWrite& side : tabletopFiles(what, path)) paths.push_back(side.path);
    return paths;
  };
  return format;
}

FileFormat pdfFormat(const TopViewRenderer& kind, std::string_view id) {
  FileFormat format = formatOf(kind, id, ".pdf");
  format.holds.push_back(ExportableContent::kNotes);
  format.uses = {{ExportPurpose::kPaper,
                  kind.name,
                  "On one sheet, or with hexes of a true size on as few as it takes.",
                  {},
                  ExportListPosition::kFirst}};
  format.writeOptions =
      paperOptions(kind.vector) +
      startingWith(startingWith(startingWith(kind.options, kCoordinatesOption), kGridOption), kMarkersOption);
  format.write = [kind](const ExportRequest& what, const Path& path, const Progress& progress) {
    return writeFileSafely(path, [&](const ByteSink& sink) { writePaper(kind, what, sink, progress); }, what.disk);
  };
  format.describe = describePaper;
  format.preview = [kind](const ExportRequest& what, glm::ivec2 most, const Progress&) {
    return previewOfPaper(kind, what, most);
  };
  return format;
}

FileFormat svgFormat(const TopViewRenderer& kind, std::string_view id) {
  FileFormat format = formatOf(kind, id, ".svg");
  format.writeOptions = hexSizeOptions(OptionAvailability::kEverywhere) + kind.options;
  if (kind.vector) {
    format.uses = {{ExportPurpose::kEditor, "Drawing", "The chart as shapes and text, for Inkscape or Illustrator."}};
    format.writeOptions.push_back(transparentOption());
  }
  return wholeFormat(format, kind, writeSvg);
}

FileFormat webPageFormat(const TopViewRenderer& kind, std::string_view id) {
  FileFormat format = formatOf(kind, id, ".html");
  format.holds.push_back(ExportableContent::kNotes);
  format.uses = {{ExportPurpose::kWeb, kind.name,
                  "One page that pans and zooms, and tells of a place on a click. It needs no network."}};
  format.writeOptions = hexSizeOptions(OptionAvailability::kNowhere) + startingWith(kind.options, kMarkersOption);
  return wholeFormat(format, kind, writeWebPage);
}

}  // namespace hexmap
