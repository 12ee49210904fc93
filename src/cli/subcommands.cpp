#include "cli/subcommands.h"

#include <atomic>

#include <fmt/format.h>

#include "exchange/formats.h"
#include "exchange/pictures/png.h"
#include "format/hexmap_format.h"
#include "format/json_text.h"
#include "map/builtin.h"
#include "map/layers.h"
#include "offscreen/snapshot.h"
#include "platform/folders.h"

namespace hexmap {
namespace {

/// A percentage on a terminal, which is wiped when the work ends.
class ProgressLine {
 public:
  explicit ProgressLine(std::string_view verb) : verb_(verb) {}
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() {
    if (shown_ >= 0) std::fputs("\r\033[K", stderr);
  }

  Progress progress() {
    if (!isTerminal(stderr)) return {};
    return [this](double share) {
      if (const int percent = static_cast<int>(share * 100); shown_.exchange(percent) != percent)
        fmt::print(stderr, "\r{} {}% ", verb_, percent);
    };
  }

 private:
  std::string_view verb_;
  std::atomic<int> shown_ = -1;
};

/// Comes before any work, so that a refusal is immediate.
Result<> checkOutput(const Files& files, const Path& out) {
  if (sameFile(files.in, out))
    return failure("{}: this is the input, which is never written over; choose another name", out.string());
  if (!files.force && pathExists(out)) return failure("{}: the file exists; add --force to replace it", out.string());
  return {};
}

Result<Map> readInput(const Formats& formats, const Path& path, const std::optional<Options>& options = {}) {
  Result<Loaded> loaded = loadMap(formats, path, options, ProgressLine("Reading").progress());
  if (!loaded) return std::unexpected(loaded.error());
  for (const std::string& warning : loaded->warnings)
    tellTerminal(fmt::format("warning: {}: {}", path.string(), warning));
  return std::move(loaded->map);
}

Result<> writeOutput(const Format& format, const Files& files, const Options& options, std::optional<CellRect> region,
                     const std::function<Result<Map>()>& make) {
  if (Result<> free = checkOutput(files, files.out); !free) return free;
  for (const Path& side : sideFilesOf(format, files.out, options)) {
    if (Result<> free = checkOutput(files, side); !free) return free;
  }
  const Result<Map> map = make();
  if (!map) return std::unexpected(map.error());
  const Result<std::string> description = saveMap(format, {*map, region.value_or(map->grid.bounds()), options},
                                                  files.out, ProgressLine("Writing").progress());
  if (!description) return std::unexpected(description.error());
  if (!description->empty()) fmt::print("{}\n", *description);
  return {};
}

/// All of a map, in the format that the name asks for and with its options as they start.
Result<> writeOutput(const Formats& formats, const Files& files, const std::function<Result<Map>()>& make) {
  const Result<const Format*> format = writerFor(formats, files.out);
  if (!format) return std::unexpected(format.error());
  return writeOutput(**format, files, (*format)->writeOptions, std::nullopt, make);
}

struct Census {
  std::array<std::int64_t, kMaxPaletteSize> terrain{};
  std::array<std::int64_t, kLayers.size()> nonZero{};
  std::int64_t elevationSum = 0;
};

Census censusOf(const HexGrid& grid) {
  Census census;
  forEachIn(grid.bounds(), [&](Offset at) {
    const HexCell& cell = grid.at(at);
    ++census.terrain[cell.terrain];
    census.elevationSum += cell.level();
    for (std::size_t i = 0; i < kLayers.size(); ++i) census.nonZero[i] += kLayers[i].get(cell) != 0 ? 1 : 0;
  });
  return census;
}

void printJson(const Map& map, const Census& census) {
  const GridShape& shape = map.grid.shape();
  std::vector<std::string> palette;
  for (const PaletteEntry& entry : *map.palette) {
    palette.push_back(fmt::format(R"({{"name": {}, "color": "{}", "cells": {}}})", jsonString(entry.name),
                                  formatColour(entry.colour), census.terrain[palette.size()]));
  }
  std::vector<std::string> layers;
  layers.reserve(kLayers.size());
  for (const Layer& layer : kLayers)
    layers.push_back(fmt::format(R"("{}": {})", layer.name, census.nonZero[layers.size()]));
  fmt::print(R"({{
  "width": {},
  "height": {},
  "orientation": "{}",
  "stagger": "{}",
  "elevation": {{"min": {}, "max": {}, "sum": {}}},
  "palette": [
    {}
  ],
  "nonZeroCells": {{{}}},
  "markers": {}
}}
)",
             shape.width, shape.height, nameOf(shape.layout.orientation), nameOf(shape.layout.stagger),
             map.grid.levels().low, map.grid.levels().high, census.elevationSum, fmt::join(palette, ",\n    "),
             fmt::join(layers, ", "), map.markers->size());
}

void printText(const Map& map, const Census& census) {
  const GridShape& shape = map.grid.shape();
  const Style& style = map.style;
  fmt::print("size       {} x {}, {}, {} stagger\n", shape.width, shape.height, nameOf(shape.layout.orientation),
             nameOf(shape.layout.stagger));
  fmt::print("elevation  {} to {}\n", map.grid.levels().low, map.grid.levels().high);
  fmt::print("style      radius {}, step {}, solid factor {}, {} terraces, irregularity {}\n", style.radius,
             style.elevationStep, style.solidFactor, style.terracesPerSlope, style.irregularity);
  for (std::size_t i = 2; i < kLayers.size(); ++i) {
    if (census.nonZero[i] > 0) fmt::print("{:<10} {} cells\n", kLayers[i].name, census.nonZero[i]);
  }
  fmt::print("markers    {}\npalette\n", map.markers->size());
  for (std::size_t i = 0; i < map.palette->size(); ++i) {
    // Quoted, so that a name cannot pass control characters to the terminal.
    const PaletteEntry& entry = (*map.palette)[i];
    fmt::print("  {:>3}  {}  {:>8} cells  {}\n", i, formatColour(entry.colour), census.terrain[i],
               jsonString(entry.name));
  }
}

}  // namespace

Result<> runNew(const Formats& formats, const Files& files, GridShape shape) {
  return writeOutput(formats, files, [&]() -> Result<Map> {
    if (const Result<> size = checkMapSize(shape.width, shape.height); !size)
      return failure("{}: {}", files.out.string(), size.error());
    return blankMap(shape);
  });
}

Result<> runGenerate(const Formats& formats, const Files& files, const WorldRecipe& recipe) {
  return writeOutput(formats, files, [&] { return generateWorld(recipe, ProgressLine("Generating").progress()); });
}

Result<> runInfo(const Formats& formats, const Path& path, bool json) {
  const Result<Map> map = readInput(formats, path);
  if (!map) return std::unexpected(map.error());
  (json ? printJson : printText)(*map, censusOf(map->grid));
  return {};
}

Result<> runConvert(const Formats& formats, const Files& files, const Options& read, std::optional<CellRect> region,
                    const Format& writer, const Options& write) {
  return writeOutput(writer, files, write, region, [&]() -> Result<Map> {
    Result<Map> map = readInput(formats, files.in, read);
    if (!map || !region) return map;
    if (overlap(*region, map->grid.bounds()) != *region) {
      return failure("{}: the region reaches off the map, which has {} x {} cells", files.in.string(),
                     map->grid.shape().width, map->grid.shape().height);
    }
    return map;
  });
}

Result<> runRender(const Formats& formats, const Files& files, const Options& options) {
  const std::string out = files.out.string();
  if (extensionOf(files.out) != ".png") return failure("{}: the name must end in .png", out);
  if (Result<> free = checkOutput(files, files.out); !free) return free;
  if (const Result<> size = checkImageSize(options.pair("pixels").first, options.pair("pixels").second); !size)
    return failure("{}: {}", out, size.error());
  const Result<Map> map = readInput(formats, files.in);
  if (!map) return std::unexpected(map.error());
  if (!options.automatic("focus") && !map->grid.contains({options.pair("focus").first, options.pair("focus").second})) {
    return failure("{}: --focus {} is off the map, which has {} x {} cells", files.in.string(), options.text("focus"),
                   map->grid.shape().width, map->grid.shape().height);
  }
  const Result<> written = writeSnapshot(*map, files.out, options, ProgressLine("Drawing").progress());
  return written ? written : failure("{}: {}", out, written.error());
}

}  // namespace hexmap
