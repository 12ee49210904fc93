#include "exchange/heights/heightmap.h"

#include <atomic>
#include <cmath>
#include <tuple>

#include <glm/common.hpp>

#include "exchange/heights/cell_means.h"
#include "exchange/heights/height_image.h"
#include "exchange/heights/height_note.h"
#include "exchange/heights/tiff.h"
#include "exchange/pictures/picture_frame.h"
#include "hex/plane.h"
#include "map/grid_edit.h"
#include "map/landscape.h"
#include "map/shape_options.h"

namespace hexmap {
namespace {

/// In equal bands from the darkest pixel to the brightest.
Palette heightPalette() {
  return {{"marsh", rgb(0x5c9f6e)},  {"lowland", rgb(0x74ad5c)}, {"grass", rgb(0x97bb5e)}, {"meadow", rgb(0xbcc56c)},
          {"steppe", rgb(0xd2c07c)}, {"upland", rgb(0xc4a06a)},  {"earth", rgb(0xa6815c)}, {"rock", rgb(0x91847b)},
          {"scree", rgb(0xb7b3b0)},  {"snow", rgb(0xf2f4f7)}};
}

/// Goes through a picture's codes as often as is needed.
class CodeReader {
 public:
  using Take = std::function<void(const PixelRow&, std::span<const int>)>;

  CodeReader(const HeightFile& file, const Options& options)
      : file_(file), encoding_(file.numbers ? HeightEncoding::kTerrainRgb : options.as<HeightEncoding>("heights")) {}

  /// The highest that stands for at most `value`.
  [[nodiscard]] double codeFor(double value) const {
    return file_.numbers ? codeAmong(*file_.numbers, value) : codeAtOrBelow(value, encoding_, file_.header.bits);
  }

  [[nodiscard]] Result<> forEachRow(const Take& take, const Progress& progress) const {
    std::vector<int> codes;
    const auto decode = [&](const PixelRow& row) {
      codes.resize(row.size());
      for (std::size_t i = 0; i < codes.size(); ++i) codes[i] = codeOf(row[i], encoding_);
      take(row, codes);
    };
    return file_.readRows(decode, progress);
  }

  /// The codes that are ground. Fails if the picture holds no heights.
  Result<CodeRange> survey(bool mayBeColoured, ImportReport& notes, const Progress& progress) const {
    CodeCensus census(encoding_);
    std::int64_t coloured = 0;
    const auto count = [&](const PixelRow& row, std::span<const int> codes) {
      for (std::size_t i = 0; i < codes.size(); ++i) {
        if (codes[i] == kNoData) continue;
        census.add(codes[i]);
        coloured += isColoured(row[i]) ? 1 : 0;
      }
    };
    if (const Result<> read = forEachRow(count, progress); !read) return std::unexpected(read.error());
    if (census.count() == 0) return failure("every pixel is transparent, so the picture holds no heights");
    if (!mayBeColoured && !file_.numbers && coloured > census.count() / 100) {
      return failure(
          "the picture is in colour, and colours are not heights. If they stand for heights, say how: --heights "
          "terrain-rgb, terrarium or brightness (in the window, under Colours)");
    }

    const CodeRange likely = census.ground();
    if (likely == census.all()) return likely;
    std::vector<StrayPixel> strays;
    const auto collect = [&](const PixelRow& row, std::span<const int> codes) {
      for (int i = 0; i < std::ssize(codes); ++i) {
        if (codes[i] != kNoData && !likely.holds(codes[i]))
          strays.push_back({{row.left + (i * row.step), row.y}, codes[i]});
      }
    };
    forEachRow(collect, [&](double) { report(progress, 1, 1); }).value();
    const CodeRange ground = census.ground(solidAmong(strays));
    notes.note("stray pixels far above or below all others, ignored",
               std::ranges::count_if(strays, [&](const StrayPixel& pixel) { return !ground.holds(pixel.code); }));
    return ground;
  }

 private:
  const HeightFile& file_;
  HeightEncoding encoding_;
};

/// Turns the mean codes into cells.
struct Terracing {
  CodeRange ground;
  LevelRange levels;
  std::optional<double> sea;
  int colours = 0;  ///< For dry land. The sea bed's follows them.

  [[nodiscard]] double shareOf(double code) const {
    return std::clamp((code - ground.low) / std::max(1, ground.high - ground.low), 0.0, 1.0);
  }

  [[nodiscard]] HexCell cellOf(double code, bool wet) const {
    const int span = levels.high - levels.low;
    const double height = shareOf(code);
    int step = static_cast<int>(std::lround(height * span));
    // The coast goes by the source's values, since one level may hold both sea and land.
    const int surface = sea && *sea >= ground.low
                            ? std::min(static_cast<int>(shareOf(*sea) * span) + 1, kMaxElevation - levels.low)
                            : 0;
    if (sea) step = wet ? std::min(step, surface - 1) : std::max(step, surface);

    // The colour follows the level, so a band never ends in the middle of a plateau.
    const double rank = span == 0 ? height : 1.0 * step / span;
    const int band = std::clamp(static_cast<int>((span < 0 ? 1 - rank : rank) * colours), 0, colours - 1);
    HexCell cell{.terrain = static_cast<std::uint8_t>(wet ? colours : band)};
    cell.setLevel(levels.low + step);
    if (wet) setSurface(cell, levels.low + surface);
    return cell;
  }
};

struct Kind {
  std::string_view id;
  std::vector<std::string_view> extensions;
  Result<HeightFile> (*open)(std::string, const Progress&);
};

std::vector<Kind> allKinds() {
  return {{"heightmap", {".png"}, openPng},
          {"heightmap-tiff", {".tif", ".tiff"}, openTiff},
          {"heightmap-raw", {".raw", ".r16"}, openRaw},
          {"heightmap-asc", {".asc"}, openAsc},
          {"heightmap-picture", {".jpg", ".jpeg", ".bmp"}, openPicture}};
}

std::optional<Kind> kindOfFile(const Path& path) {
  for (const Kind& kind : allKinds()) {
    if (std::ranges::count(kind.extensions, extensionOf(path)) > 0) return kind;
  }
  return std::nullopt;
}

}  // namespace

bool isHeightFile(const Path& path) { return kindOfFile(path).has_value(); }

Result<HeightFile> openHeightFile(const Path& path, const Progress& progress) {
  Result<std::string> bytes = readFile(path);
  return bytes ? kindOfFile(path).value().open(std::move(*bytes), progress) : std::unexpected(bytes.error());
}

Interval valuesOf(const HeightFile& file, const Options& options) {
  const CodeReader reader(file, options);
  ImportReport unused;
  const CodeRange ground = reader.survey(true, unused, {}).value_or(CodeRange{0, 0});
  // Every encoding is a straight line, and far from 0 its rounding is of no account.
  constexpr double kFar = 1e6;
  const double step = kFar / (reader.codeFor(kFar) - reader.codeFor(0));
  return {(ground.low - reader.codeFor(0)) * step, (ground.high - reader.codeFor(0)) * step};
}

Result<Loaded> readHeights(const HeightFile& file, const Options& options, const Progress& progress) {
  const PngHeader& header = file.header;
  const auto [shape, levels] = planHeightmap(header, options);
  if (const Result<> allowed = checkMapSize(shape.width, shape.height); !allowed)
    return std::unexpected(allowed.error());
  const CodeReader reader(file, options);
  const std::optional<double> sea =
      options.automatic("sea") ? std::nullopt : std::optional(reader.codeFor(options.number("sea")));
  if (sea && levels.low > levels.high)
    return failure("a sea needs the darkest pixel to be the lowest, so the levels must rise");
  const auto stage = [&](int index) { return partOf(progress, index / 3.0, (index + 1) / 3.0); };

  const std::optional<HeightNote> note =
      options.as<HeightEncoding>("heights") == HeightEncoding::kBrightness ? heightNoteOf(header) : std::nullopt;
  ImportReport notes;
  const Result<CodeRange> ground =
      note ? CodeRange{0, UINT16_MAX} : reader.survey(!options.automatic("heights"), notes, stage(0));
  if (!ground) return std::unexpected(ground.error());
  CellMeans means(header.size, shape, note && note->shape == shape ? std::optional(note->hexPixels) : std::nullopt,
                  *ground, sea);
  const Result<> read =
      reader.forEachRow([&](const PixelRow& row, std::span<const int> codes) { means.add(row, codes); }, stage(1));
  if (!read) return std::unexpected(read.error());

  Palette palette = heightPalette();
  const Terracing terracing{*ground, levels, sea, static_cast<int>(palette.size())};
  if (sea) palette.push_back({"sea bed", rgb(0x6f9a9a)});
  std::atomic<int> withoutData = 0;
  const auto cellAt = [&](Offset at) {
    const std::optional<double> code = means.at(at);
    if (!code) ++withoutData;
    return code ? terracing.cellOf(*code, means.wet(at)) : HexCell{.absent = 1};
  };
  const HexGrid grid = makeGrid(shape, cellAt, stage(2));
  notes.note("cells with only transparent pixels or no data, cut out of the map", withoutData);
  return Loaded{{grid, palette}, notes.lines()};
}

int proportionalHeight(ImageSize picture, int width, Layout layout) {
  const glm::dvec2 pitch = cellPitch(layout);
  return static_cast<int>(
      std::clamp(std::round(width * pitch.x / pitch.y * picture.height / picture.width), 1.0, 1.0 * kMaxMapSide));
}

HeightmapPlan planHeightmap(const PngHeader& header, const Options& options) {
  constexpr double kLongerSide = 200;
  const std::optional<HeightNote> note = heightNoteOf(header);
  GridShape shape = note ? note->shape : GridShape{};
  shape.layout = layoutOf(options, shape.layout);
  if (!options.automatic("size")) {
    std::tie(shape.width, shape.height) = options.pair("size");
  } else if (!note) {
    const double scale = std::min(1.0, kLongerSide / std::max(header.size.width, header.size.height));
    shape.width = std::max(1, static_cast<int>(std::lround(header.size.width * scale)));
    shape.height = proportionalHeight(header.size, shape.width, shape.layout);
  }
  LevelRange levels =
      note ? note->levels : LevelRange{0, std::clamp(std::max(shape.width, shape.height) / 6, 6, kMaxElevation)};
  if (!options.automatic("levels")) std::tie(levels.low, levels.high) = options.pair("levels");
  return {shape, levels};
}

Formats heightmapFormats() {
  const OptionRows heights{
      {.id = "levels",
       .help = "The levels of its darkest and brightest pixel",
       .kind = OptionKind::kPair,
       .range = {kMinElevation - kHeightMargin, kMaxElevation + kHeightMargin},
       .unit = "MIN:MAX",
       .offered = Offered::kOnCommandLine},
      {.id = "heights",
       .label = "Colours",
       .help = "How the colours of a picture stand for heights; without it, the picture must be grey",
       .kind = OptionKind::kChoice,
       .alternatives = {{"brightness", "Brightness"}, {"terrain-rgb", "Terrain-RGB"}, {"terrarium", "Terrarium"}},
       .control = Control::kList,
       .unset = "Grey only"},
      {.id = "sea",
       .label = "Sea up to",
       .help = "Values at or below this are sea: grey or a number as the file has it, or metres",
       .kind = OptionKind::kNumber,
       .range = {-2'000'000, 2'000'000},
       .unit = "VALUE",
       .unset = "no sea"}};
  Formats formats;
  for (const Kind& kind : allKinds()) {
    const auto read = [open = kind.open](Import file, const Progress& progress) {
      // Opening may take a pass of its own, which must not move the share that is done.
      const Result<HeightFile> opened = open(std::move(file.bytes), [&](double) { report(progress, 0, 1); });
      return opened ? readHeights(*opened, file.options, progress) : std::unexpected(opened.error());
    };
    formats.push_back({.id = kind.id,
                       .name = "Heightmap",
                       .extension = kind.extensions.front(),
                       .otherExtensions = {kind.extensions.begin() + 1, kind.extensions.end()},
                       .readOptions = shapeOptions() + heights,
                       .read = read});
  }
  Format& png = formats.front();
  png.image = "heightmap";
  png.uses = {{Destination::kEngine, "Heightmap", "The ground as 16-bit grey, for terrain tools."}};
  png.writeOptions = hexSizeOptions(Offered::kOnCommandLine);
  png.write = writeHeightImage;
  png.describe = describeHeightImage;
  png.preview = previewHeightImage;
  return formats;
}

}  // namespace hexmap
