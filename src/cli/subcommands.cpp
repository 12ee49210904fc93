#include "cli/subcommands.h"

#include <fmt/format.h>

#include "art/load_theme.h"
#include "cli/progress_line.h"
#include "edit/apply_theme.h"
#include "edit/theme_terrains.h"
#include "exchange/format.h"
#include "exchange/formats.h"
#include "exchange/heights/heightmap.h"
#include "exchange/pictures/png.h"
#include "format/hexmap_format.h"
#include "format/json_text.h"
#include "map/builtin.h"
#include "map/layers.h"
#include "offscreen/benchmark.h"
#include "offscreen/snapshot.h"
#include "platform/folders.h"
#include "platform/unicode.h"
#include "theme/theme.h"

namespace hexmap {
namespace {

/// Fails if the output path is the input file, or is any existing file and --force was not given. Call it before any
/// slow work, so that the error is immediate.
Result<> checkOutput(const FileArguments& files, const Path& out) {
  if (sameFile(files.in, out))
    return failure("{}: this is the input, which is never written over; choose another name", out.string());
  if (!files.force && pathExists(out)) return failure("{}: the file exists; add --force to replace it", out.string());
  return {};
}

Result<Map> readInput(const FileFormats& formats, const Path& path, const std::optional<Options>& options = {},
                      PrintProblemsAsWarnings problems = PrintProblemsAsWarnings::kPrinted) {
  Result<LoadedMap> loaded = loadMap(formats, path, options, ProgressLine("Reading").progress());
  if (!loaded) return std::unexpected(loaded.error());
  if (problems == PrintProblemsAsWarnings::kLeftToReport) {
    for (const std::string& problem : problemsOfThemeAndRules(loaded->map)) std::erase(loaded->warnings, problem);
  }
  for (const std::string& warning : loaded->warnings)
    tellTerminal(fmt::format("warning: {}: {}", path.string(), warning));
  return std::move(loaded->map);
}

Result<Map> inTheme(const Map& map, const std::string& name) {
  const std::string whole = builtinThemeNamed(name) ? name : wholePath(name).lexically_normal().generic_string();
  const std::shared_ptr<const Theme> theme = loadTheme(whole);
  if (theme && theme->text.empty()) return failure("--theme {}", theme->problems.front());
  Map dressed = withTheme(map, whole, theme);
  for (const std::string& problem : themeOf(dressed).problems) tellTerminal("warning: " + problem);
  return dressed;
}

Result<> writeOutput(const FileFormat& format, const FileArguments& files, const ExportArguments& request,
                     const std::function<Result<Map>()>& make) {
  if (Result<> free = checkOutput(files, files.out); !free && !format.files) return free;
  Result<Map> map = make();
  if (map && files.theme) map = inTheme(*map, *files.theme);
  if (map && isHeightFile(files.in)) map = movedToTerrainsOfTheme(*map);
  if (!map) return std::unexpected(map.error());
  ExportRequest what{*map, request.region.value_or(map->grid.bounds()), request.options, {}, request.audience};
  what.mayCopy = [&](const Path& file) {
    const bool typed = files.in.empty() || (files.theme && file == Path(map->look.theme));
    return files.allowOutside || typed || isKeptIn(wholePath(files.in).parent_path(), file);
  };
  for (const Path& each : filesOf(format, what, files.out)) {
    if (Result<> free = checkOutput(files, each); !free) return free;
  }
  const Result<std::string> description = saveMap(format, what, files.out, ProgressLine("Writing").progress());
  if (!description) return std::unexpected(description.error());
  if (!description->empty()) fmt::print("{}\n", *description);
  return {};
}

Result<Map> mapOf(Result<GeneratedWorld> world) {
  if (!world) return std::unexpected(world.error());
  for (const std::string& shortfall : world->shortfalls) tellTerminal("warning: " + shortfall);
  return std::move(world->map);
}

/// Returns the camera of the map's saved view called `name`. An exact match is preferred over a case-insensitive one.
Result<Camera> savedCamera(const Map& map, const std::string& name) {
  const std::vector<SavedView>& views = map.aids->views;
  auto found = std::ranges::find(views, name, &SavedView::name);
  if (found == views.end())
    found = std::ranges::find(views, caseFolded(name), [](const SavedView& view) { return caseFolded(view.name); });
  if (found != views.end()) return found->camera;
  std::vector<std::string> names(views.size());
  std::ranges::transform(views, names.begin(), jsonString, &SavedView::name);
  return failure(
      "there is no view {}; {}", jsonString(asUtf8(name)),
      names.empty() ? "save one in the editor's View menu" : fmt::format("it has {}", fmt::join(names, ", ")));
}

/// Writes a whole map with default options, in the format that the output file's extension names.
Result<> writeOutput(const FileFormats& formats, const FileArguments& files, const std::function<Result<Map>()>& make) {
  const Result<const FileFormat*> format = writerFor(formats, files.out);
  if (!format) return std::unexpected(format.error());
  return writeOutput(**format, files, {(*format)->writeOptions}, make);
}

}  // namespace

Result<> runNew(const FileFormats& formats, const FileArguments& files, GridShape shape, MapOutline outline) {
  return writeOutput(formats, {files.in, files.out, {}, files.force}, [&]() -> Result<Map> {
    if (const Result<> size = checkShape(shape); !size) return failure("{}: {}", files.out.string(), size.error());
    const Result<Map> map = inTheme(blankMap(shape, outline), files.theme.value_or(std::string(kThemeNames[0])));
    return map ? withTerrainsOfTheme(*map) : map;
  });
}

Result<> runGenerate(const FileFormats& formats, const FileArguments& files, WorldRecipe recipe) {
  return writeOutput(formats, {files.in, files.out, {}, files.force}, [&]() -> Result<Map> {
    const Result<Map> dressed = inTheme(blankMap({}), files.theme.value_or(std::string(kThemeNames[0])));
    if (!dressed) return dressed;
    std::tie(recipe.theme, recipe.loaded) = std::pair(dressed->look.theme, dressed->loaded);
    return mapOf(generateWorld(recipe, ProgressLine("Generating").progress()));
  });
}

Result<> runGenerate(const FileFormats& formats, const FileArguments& files, const Options& options,
                     GeneratorStages stages) {
  return writeOutput(formats, files, [&] {
    const Result<Map> map = readInput(formats, files.in);
    if (!map) return map;
    return mapOf(
        runStages(*map, recipeOf(map->grid.shape(), options), stages, {}, ProgressLine("Generating").progress()));
  });
}

Result<> runReport(const FileFormats& formats, const Path& path, const std::function<Result<>(const Map&)>& print,
                   PrintProblemsAsWarnings problems) {
  const Result<Map> map = readInput(formats, path, {}, problems);
  if (!map) return std::unexpected(map.error());
  const Result<> printed = print(*map);
  return printed ? printed : failure("{}: {}", path.string(), printed.error());
}

Result<> runConvert(const FileFormats& formats, const FileArguments& files, const Options& read,
                    const FileFormat& writer, const ExportArguments& request) {
  return writeOutput(writer, files, request, [&]() -> Result<Map> {
    const std::optional<CellRect>& region = request.region;
    Result<Map> map = readInput(formats, files.in, read);
    if (!map || !region) return map;
    if (overlap(*region, map->grid.bounds()) != *region) {
      return failure("{}: the region reaches off the map, which has {} x {} cells", files.in.string(),
                     map->grid.shape().width, map->grid.shape().height);
    }
    return map;
  });
}

Result<> runRender(const FileFormats& formats, const FileArguments& files, const Options& options,
                   const std::optional<std::string>& view) {
  const std::string out = files.out.string();
  if (extensionOf(files.out) != ".png") return failure("{}: the name must end in .png", out);
  if (Result<> free = checkOutput(files, files.out); !free) return free;
  const auto [width, height] = options[kShotPixelsOption];
  if (const Result<> size = checkImageSize(width, height); !size) return failure("{}: {}", out, size.error());
  const Result<Map> map = readInput(formats, files.in);
  if (!map) return std::unexpected(map.error());
  if (!options.automatic(kShotFocusOption) &&
      !map->grid.contains({options[kShotFocusOption].first, options[kShotFocusOption].second})) {
    return failure("{}: --focus {} is off the map, which has {} x {} cells", files.in.string(),
                   options.text(kShotFocusOption), map->grid.shape().width, map->grid.shape().height);
  }
  const Result<Camera> saved = view ? savedCamera(*map, *view) : Camera();
  if (!saved) return failure("{}: {}", files.in.string(), saved.error());
  const Result<> written = writeSnapshot(*map, files.out, options, view ? std::optional(*saved) : std::nullopt,
                                         ProgressLine("Drawing").progress());
  if (!written) return failure("{}: {}", out, written.error());
  if (const std::string_view remark = remarkOnAudience(*map, options[kAudienceOption]); !remark.empty())
    fmt::print("{}\n", remark);
  return {};
}

Result<> runBenchmark(const FileFormats& formats, const Path& path, const Options& options) {
  const glm::ivec2 pixels(options[kShotPixelsOption].first, options[kShotPixelsOption].second);
  const Result<Map> map = path.empty() ? mapOf(generateWorld({{512, 512}}, ProgressLine("Generating").progress()))
                                       : readInput(formats, path);
  if (!map) return std::unexpected(map.error());
  const BenchmarkResult result = timeCameraPath(*map, pixels, ProgressLine("Flying").progress());

  fmt::print("hexmap     {}, on {} processors\n", HEXMAP_VERSION, processorCount());
  fmt::print("renderer   {}\n", result.renderer);
  fmt::print("picture    {} x {} pixels, {} quality\n", pixels.x, pixels.y, result.quality);
  fmt::print("map        {} x {} cells\n\n", map->grid.shape().width, map->grid.shape().height);
  fmt::print("{:<10} {:>8} {:>8} {:>8}\n", "ms a frame", "median", "95%", "slowest");
  for (const auto& [name, seconds] : result.legs)
    fmt::print("{:<10} {:>8.1f} {:>8.1f} {:>8.1f}\n", name, 1000 * seconds[seconds.size() / 2],
               1000 * seconds[seconds.size() * 95 / 100], 1000 * seconds.back());
  return {};
}

}  // namespace hexmap
