#include <fmt/format.h>

#include "bench/measure.h"
#include "bench/runs.h"
#include "map/builtin.h"
#include "support/maps.h"

namespace hexmap::test {
namespace {

std::string tiledMap(const HexGrid& grid) {
  const auto layer = [&](const char* name, int (*value)(const HexCell&)) {
    std::vector<int> values;
    forEachIn(grid.bounds(), [&](Offset cell) { values.push_back(1 + value(grid.at(cell))); });
    return fmt::format(R"(<layer name="{}" width="{}" height="{}"><data encoding="csv">{}</data></layer>)", name,
                       grid.shape().width, grid.shape().height, fmt::join(values, ","));
  };
  std::string tiles;
  for (int id = 0; id < 32; ++id) tiles += fmt::format(R"(<tile id="{}"/>)", id);
  return fmt::format(
      R"(<map version="1.8" orientation="hexagonal" staggeraxis="y" staggerindex="odd" hexsidelength="16" width="{}" height="{}" )"
      R"(tilewidth="28" tileheight="32"><tileset firstgid="1" name="t" tilewidth="28" tileheight="32">{}</tileset>{}{}</map>)",
      grid.shape().width, grid.shape().height, tiles,
      layer("terrain", [](const HexCell& cell) -> int { return cell.terrain; }),
      layer("elevation", [](const HexCell& cell) { return cell.level() + 14; }));
}

void convertAgainstTiled(benchmark::State& state) {
  const Scratch folder;
  const Map map = rollingMap(1024, 1024);
  writeText(folder / "in.hexmap", bytesOf(map));
  writeText(folder / "in.tmx", tiledMap(map.grid));
  compare(
      state, [&] { succeed(runHexmap({"convert", folder / "in.hexmap", folder / "out.hexmap", "--force"})); },
      [&] {
        succeed(run({"QT_QPA_PLATFORM=offscreen", "HOME=" + folder.path().string(), "tiled", "--export-map", "tmx",
                     folder / "in.tmx", folder / "out.tmx"}));
      });
  if (textOf(folder / "out.tmx").size() < textOf(folder / "in.tmx").size())
    state.SkipWithError("Tiled did not write the cells");
}
BENCHMARK(convertAgainstTiled)->Name("convert_1024_over_tiled")->Apply(inMilliseconds)->Iterations(9);

void renderLargest(benchmark::State& state) {
  const Scratch folder;
  succeed(runHexmap({"generate", folder / "large.hexmap", "--size", "4096x4096"}));
  succeed(runHexmap({"generate", folder / "small.hexmap", "--size", "1024x1024"}));
  const auto render = [&](const char* name) {
    return costOf({HEXMAP_PROGRAM, "render", folder / name, folder / "out.png", "--force"});
  };
  compare(
      state, [&] { state.counters["peak_MB"] = render("large.hexmap").peakMegabytes; },
      [&] { render("small.hexmap"); });
}
BENCHMARK(renderLargest)->Name("render_4096_over_1024")->Apply(inMilliseconds)->Iterations(3);

/// The baseline is a generated world of 256 x 256, and the subject one with four times the cells.
void exportGltf(benchmark::State& state) {
  const Scratch folder;
  const auto exporter = [&](const std::string& side) {
    succeed(runHexmap({"generate", folder / (side + ".hexmap"), "--size", side + "x" + side}));
    return [&, side] {
      state.counters["peak_MB_" + side] =
          costOf({HEXMAP_PROGRAM, "convert", folder / (side + ".hexmap"), folder / (side + ".glb"), "--force"})
              .peakMegabytes;
    };
  };
  compare(state, exporter("512"), exporter("256"));
}
BENCHMARK(exportGltf)->Name("export_glb_512_over_256")->Apply(inMilliseconds)->Iterations(3);

/// The counter is the peak of memory, less that for a file with nothing in it, over the file's size.
void readUsersData(benchmark::State& state, int markers, int propertiesEach) {
  const Scratch folder;
  Map map = blankMap({300, 300});
  const Path bare = writeText(folder / "bare.hexmap", bytesOf(map));
  UserData data;
  for (int i = 0; i < propertiesEach; ++i)
    data.properties.push_back({fmt::format("key {}", i), std::to_string(37 * i)});
  Markers list;
  for (int i = 0; i < markers; ++i) list.push_back({{i % 300, i / 400}, fmt::format("Place {}", i), data});
  map.markers = list;
  if (markers == 0) map.data = data;
  const Path full = writeText(folder / "full.hexmap", bytesOf(map));

  const auto peakFor = [](const Path& path) { return costOf({HEXMAP_PROGRAM, "info", path}).peakMegabytes; };
  const double megabytes = static_cast<double>(textOf(full).size()) / 1e6;
  const double least = peakFor(bare);
  for ([[maybe_unused]] const auto iteration : state)
    state.SetIterationTime(secondsOf([&] { state.counters["times_its_size"] = (peakFor(full) - least) / megabytes; }));
  state.counters["file_MB"] = megabytes;
}
BENCHMARK_CAPTURE(readUsersData, , 0, 1'100'000)->Name("read_properties")->Apply(inMilliseconds)->Iterations(3);
BENCHMARK_CAPTURE(readUsersData, , kMaxMarkers, 0)->Name("read_markers")->Apply(inMilliseconds)->Iterations(3);
BENCHMARK_CAPTURE(readUsersData, , kMaxMarkers, 5)
    ->Name("read_markers_with_properties")
    ->Apply(inMilliseconds)
    ->Iterations(3);

}  // namespace
}  // namespace hexmap::test
