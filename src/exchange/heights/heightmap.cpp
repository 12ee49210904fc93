#include "exchange/heights/heightmap.h"

#include <atomic>
#include <cmath>
#include <tuple>

#include <glm/common.hpp>

#include "exchange/heights/cell_means.h"
#include "exchange/heights/height_image.h"
#include "exchange/heights/height_note.h"
#include "exchange/heights/raw_heights.h"
#include "exchange/heights/tiff.h"
#include "exchange/pictures/picture_frame.h"
#include "hex/plane.h"
#include "map/builtin.h"
#include "map/grid_edit.h"
#include "map/landscape.h"
#include "map/shape_options.h"
#include "theme/terrain_meaning.h"

namespace hexmap {
namespace {

/// The terrains that an imported heightmap gets. They come from the default palette, with the default theme's colours.
struct TerrainsByHeight {
  Palette palette = usualPalette();
  /// The palette indices of the land terrains, which cover equal bands of height from the shore to the highest ground.
  std::vector<std::uint8_t> land;
  std::uint8_t shallows = named("shallows");
  std::uint8_t sea = named("sea");

  TerrainsByHeight() {
    for (const char* name : {"grass", "grass", "meadow", "meadow", "hills", "hills", "earth", "rock", "rock", "snow"})
      land.push_back(named(name));
  }

  /// Returns the palette index of a terrain, which is added if the palette lacks it.
  std::uint8_t named(const std::string& name) {
    const auto place = std::ranges::find(palette, name, &PaletteEntry::name) - palette.begin();
    if (place == std::ssize(palette)) palette.push_back(newTerrainNamed(name));
    return static_cast<std::uint8_t>(place);
  }
};

/// Reads a height file's pixels as height codes, in as many passes as the import needs.
class HeightCodeReader {
 public:
  using HeightCodeRowCallback = std::function<void(const PixelRow&, std::span<const int>)>;

  HeightCodeReader(const HeightFile& file, const Options& options)
      : file_(file), encoding_(file.numbers ? HeightEncoding::kTerrainRgb : options[kImportHeightsOption]) {}

  /// Converts a height in the file's own units to the integer code that its pixels use, rounding down.
  [[nodiscard]] double codeFor(double value) const {
    return file_.numbers ? codeAmong(*file_.numbers, value) : codeAtOrBelow(value, encoding_, file_.header.bits);
  }

  [[nodiscard]] Result<> forEachRow(const HeightCodeRowCallback& take, const Progress& progress) const {
    std::vector<int> codes;
    const auto decode = [&](const PixelRow& row) {
      codes.resize(row.size());
      for (std::size_t i = 0; i < codes.size(); ++i) codes[i] = codeOf(row[i], encoding_);
      take(row, codes);
    };
    return file_.readRows(decode, progress);
  }

  /// Scans the heightmap, and returns the range of its height codes without outliers. Fails if the image holds no
  /// heights.
  Result<HeightCodeRange> survey(bool mayBeColoured, ImportReport& notes, const Progress& progress) const {
    HeightHistogram census(encoding_);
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

    const HeightCodeRange likely = census.ground();
    if (likely == census.all()) return likely;
    std::vector<OutlierPixel> strays;
    const auto collect = [&](const PixelRow& row, std::span<const int> codes) {
      for (int i = 0; i < std::ssize(codes); ++i) {
        if (codes[i] != kNoData && !likely.holds(codes[i]))
          strays.push_back({{row.left + (i * row.step), row.y}, codes[i]});
      }
    };
    forEachRow(collect, [&](double) { report(progress, 1, 1); }).value();
    const HeightCodeRange ground = census.ground(solidAmong(strays));
    notes.note("stray pixels far above or below all others, ignored",
               std::ranges::count_if(strays, [&](const OutlierPixel& pixel) { return !ground.holds(pixel.code); }));
    return ground;
  }

 private:
  const HeightFile& file_;
  HeightEncoding encoding_;
};

/// Converts the mean heightmap value under a cell into that cell's elevation level, terrain and water depth.
struct HeightToCellConverter {
  HeightCodeRange ground;
  ElevationRange levels;
  std::optional<double> sea;
  TerrainsByHeight terrains;

  [[nodiscard]] double shareOf(double code) const {
    return std::clamp((code - ground.low) / std::max(1, ground.high - ground.low), 0.0, 1.0);
  }

  [[nodiscard]] HexCell cellOf(double code, bool wet) const {
    const int span = levels.high - levels.low;
    const double height = shareOf(code);
    int step = static_cast<int>(std::lround(height * span));
    // The heightmap's unrounded values decide where the coast is, since sea and land may round to the same elevation
    // level.
    const int surface = sea && *sea >= ground.low
                            ? std::min(static_cast<int>(shareOf(*sea) * span) + 1, kMaxElevation - levels.low)
                            : 0;
    if (sea) step = wet ? std::min(step, surface - 1) : std::max(step, surface);

    // A cell's terrain follows its rounded elevation level, so that the colour never changes in the middle of a
    // plateau.
    const double rank = span == 0 ? height : 1.0 * (step - surface) / (span == surface ? 1 : span - surface);
    const auto bands = static_cast<int>(terrains.land.size());
    const int band = std::clamp(static_cast<int>((span < 0 ? 1 - rank : rank) * bands), 0, bands - 1);
    const std::uint8_t bed = surface - step > 1 ? terrains.sea : terrains.shallows;
    HexCell cell{.terrain = wet ? bed : terrains.land[band]};
    cell.setLevel(levels.low + step);
    if (wet) setSurface(cell, levels.low + surface);
    return cell;
  }
};

struct HeightFileType {
  std::string_view id;
  std::vector<std::string_view> extensions;
  Result<HeightFile> (*open)(std::string, const Progress&);
  /// Reads a heightmap's geographic location from its file name. It is null for formats whose names give no location.
  void (*locate)(HeightFile&, std::string_view name) = nullptr;
  bool headerless = false;

  [[nodiscard]] Result<HeightFile> openNamed(std::string bytes, std::string_view name, const Progress& progress) const {
    Result<HeightFile> file = open(std::move(bytes), progress);
    if (file && locate != nullptr) locate(*file, name);
    return file;
  }
};

std::vector<HeightFileType> allKinds() {
  return {{"heightmap", {".png"}, openPng},
          {"heightmap-tiff", {".tif", ".tiff"}, openTiff},
          {"heightmap-raw", {".raw", ".r16"}, openRaw, nullptr, true},
          {"heightmap-asc", {".asc"}, openAsc},
          {"heightmap-hgt", {".hgt"}, openHgt, locateHgt, true},
          {"heightmap-picture", {".jpg", ".jpeg", ".webp", ".bmp"}, openPicture}};
}

std::optional<HeightFileType> kindOfFile(const Path& path) {
  for (const HeightFileType& kind : allKinds()) {
    if (std::ranges::count(kind.extensions, extensionOf(path)) > 0) return kind;
  }
  return std::nullopt;
}

}  // namespace

bool isHeightFile(const Path& path) { return kindOfFile(path).has_value(); }

Result<HeightFile> openHeightFile(const Path& path, const Progress& progress) {
  Result<std::string> bytes = readFile(path);
  return bytes ? kindOfFile(path).value().openNamed(std::move(*bytes), path.filename().string(), progress)
               : std::unexpected(bytes.error());
}

Interval valuesOf(const HeightFile& file, const Options& options) {
  const HeightCodeReader reader(file, options);
  ImportReport unused;
  const HeightCodeRange ground = reader.survey(true, unused, {}).value_or(HeightCodeRange{0, 0});
  // Every height encoding is linear, so the height per code step is measured over a wide interval, where rounding does
  // not matter.
  constexpr double kFar = 1e6;
  const double step = kFar / (reader.codeFor(kFar) - reader.codeFor(0));
  return {(ground.low - reader.codeFor(0)) * step, (ground.high - reader.codeFor(0)) * step};
}

Result<LoadedMap> readHeights(const HeightFile& file, const Options& options, const Progress& progress) {
  const PngHeader& header = file.header;
  const auto [shape, levels] = planHeightmap(header, options, file.pixelAspect);
  if (const Result<> allowed = checkMapSize(shape.width, shape.height); !allowed)
    return std::unexpected(allowed.error());
  const HeightCodeReader reader(file, options);
  const std::optional<double> sea =
      options.automatic(kImportSeaOption) ? std::nullopt : std::optional(reader.codeFor(options[kImportSeaOption]));
  if (sea && levels.low > levels.high)
    return failure("a sea needs the darkest pixel to be the lowest, so the levels must rise");
  const auto stage = [&](int index) { return partOf(progress, index / 3.0, (index + 1) / 3.0); };

  const std::optional<HeightmapMetadata> note =
      options[kImportHeightsOption] == HeightEncoding::kBrightness ? heightNoteOf(header) : std::nullopt;
  ImportReport notes;
  const Result<HeightCodeRange> ground =
      note ? HeightCodeRange{0, UINT16_MAX} : reader.survey(!options.automatic(kImportHeightsOption), notes, stage(0));
  if (!ground) return std::unexpected(ground.error());
  CellHeightAverager means(header.size, shape,
                           note && note->shape == shape ? std::optional(note->hexPixels) : std::nullopt, *ground, sea);
  const Result<> read =
      reader.forEachRow([&](const PixelRow& row, std::span<const int> codes) { means.add(row, codes); }, stage(1));
  if (!read) return std::unexpected(read.error());

  const HeightToCellConverter terracing{*ground, levels, sea};
  std::atomic<int> withoutData = 0;
  const auto cellAt = [&](Offset at) {
    const std::optional<double> code = means.at(at);
    if (!code) ++withoutData;
    return code ? terracing.cellOf(*code, means.wet(at)) : HexCell{.absent = 1};
  };
  const HexGrid grid = makeGrid(shape, cellAt, stage(2));
  notes.note("cells with only transparent pixels or no data, cut out of the map", withoutData);
  LoadedMap loaded{{grid, terracing.terrains.palette}, file.warnings};
  std::ranges::copy(notes.lines(), std::back_inserter(loaded.warnings));
  return loaded;
}

int proportionalHeight(ImageSize picture, int width, Layout layout, double pixelAspect) {
  const glm::dvec2 pitch = cellPitch(layout);
  return static_cast<int>(std::clamp(
      std::round(width * pitch.x / pitch.y * picture.height / picture.width / pixelAspect), 1.0, 1.0 * kMaxMapSide));
}

ElevationRange usualLevels(const GridShape& shape) {
  constexpr int kCellsPerLevel = 6;
  constexpr int kFewestLevels = 6;
  return {0, std::clamp(std::max(shape.width, shape.height) / kCellsPerLevel, kFewestLevels, kMaxElevation)};
}

HeightmapImportPlan planHeightmap(const PngHeader& header, const Options& options, double pixelAspect) {
  constexpr double kLongerSide = 200;
  const std::optional<HeightmapMetadata> note = heightNoteOf(header);
  GridShape shape = note ? note->shape : GridShape{};
  shape.layout = layoutOf(options, shape.layout);
  if (!options.automatic(kMapSizeOption)) {
    std::tie(shape.width, shape.height) = options[kMapSizeOption];
  } else if (!note) {
    // The heightmap's extent is measured in units of a pixel's shorter side, so that no detail is lost.
    const glm::dvec2 ground =
        glm::dvec2(header.size.width * pixelAspect, header.size.height) / std::min(1.0, pixelAspect);
    const double scale = std::min(1.0, kLongerSide / std::max(ground.x, ground.y));
    shape.width = std::max(1, static_cast<int>(std::lround(ground.x * scale)));
    shape.height = proportionalHeight(header.size, shape.width, shape.layout, pixelAspect);
  }
  ElevationRange levels = note ? note->levels : usualLevels(shape);
  if (!options.automatic(kImportLevelsOption)) std::tie(levels.low, levels.high) = options[kImportLevelsOption];
  return {shape, levels};
}

FileFormats heightmapFormats() {
  const OptionDeclarations heights{
      {.id = kImportLevelsOption,
       .help = "The levels of its darkest and brightest pixel",
       .range = {kMinElevation - kHeightMargin, kMaxElevation + kHeightMargin},
       .unit = "MIN:MAX",
       .offered = OptionAvailability::kOnCommandLine},
      {.id = kImportHeightsOption,
       .label = "Colours",
       .help = "How the colours of a picture stand for heights; without it, the picture must be grey",
       .alternatives = {{"brightness", "Brightness"}, {"terrain-rgb", "Terrain-RGB"}, {"terrarium", "Terrarium"}},
       .control = OptionWidget::kList,
       .unset = "Grey only"},
      {.id = kImportSeaOption,
       .label = "Sea up to",
       .help = "Values at or below this are sea: grey or a number as the file has it, or metres",
       .range = {-2'000'000, 2'000'000},
       .unit = "VALUE",
       .unset = "no sea"}};
  FileFormats formats;
  for (const HeightFileType& kind : allKinds()) {
    const auto read = [kind](ImportRequest file, const Progress& progress) {
      // Opening a file may take a pass of its own, which can be cancelled but must not move the progress bar.
      const Result<HeightFile> opened =
          kind.openNamed(std::move(file.bytes), file.name, [&](double) { report(progress, 0, 1); });
      return opened ? readHeights(*opened, file.options, progress) : std::unexpected(opened.error());
    };
    formats.push_back({.id = kind.id,
                       .name = "Heightmap",
                       .extension = kind.extensions.front(),
                       .otherExtensions = {kind.extensions.begin() + 1, kind.extensions.end()},
                       .headerless = kind.headerless,
                       .readOptions = shapeOptions() + heights,
                       .read = read});
  }
  FileFormat& png = formats.front();
  png.image = "heightmap";
  png.nameSuffix = "-heights";
  png.uses = {{ExportPurpose::kEngine, "Heightmap", "The ground as 16-bit grey, for terrain tools."}};
  png.writeOptions = hexSizeOptions(OptionAvailability::kOnCommandLine);
  png.write = writeHeightImage;
  png.describe = describeHeightImage;
  png.preview = previewHeightImage;
  return formats;
}

}  // namespace hexmap
