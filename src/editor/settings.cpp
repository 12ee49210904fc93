#include "editor/settings.h"

#include <iterator>

#include <fmt/format.h>

#include "io/files.h"
#include "io/json_reader.h"
#include "io/json_text.h"
#include "mesh/quality.h"

namespace hexmap {
namespace {

/// Calls `visit(key, field, least, greatest)` for everything that is stored as a number.
template <class AnySettings, class Visit>
void forEachNumber(AnySettings& settings, const Visit& visit) {
  auto& tools = settings.tools;
  visit("tool", tools.tool, Tool::kBrush, Tool::kLandmark);
  visit("waterMode", tools.waterMode, WaterMode::kPaint, WaterMode::kToLevel);
  visit("waterDepth", tools.waterDepth, 1, 255);
  visit("waterLevel", tools.waterLevel, kMinElevation, kMaxElevation);
  visit("density", tools.density, 0, 3);
  visit("landmark", tools.landmark, 0, 3);
  visit("animateWater", settings.animateWater, false, true);
  visit("terrain", tools.terrain, 0, kMaxPaletteSize - 1);
  visit("elevation", tools.elevation, kMinElevation, kMaxElevation);
  visit("paintColour", tools.paintColour, false, true);
  visit("paintElevation", tools.paintElevation, false, true);
  visit("radius", tools.radius, 0, kMaxBrushRadius);
  visit("lower", tools.lower, false, true);
  visit("likeness", tools.likeness, Likeness::kColour, Likeness::kBoth);
  visit("everywhere", tools.everywhere, false, true);
  visit("selectShape", tools.selectShape, SelectShape::kBrush, SelectShape::kSimilar);
  visit("selectMode", tools.selectMode, SelectMode::kReplace, SelectMode::kSubtract);
  visit("symmetry", tools.symmetry, SymmetryKind::kNone, SymmetryKind::kSixFold);
  visit("windowX", settings.window.x, WindowSettings::kUnplaced, 32767);
  visit("windowY", settings.window.y, WindowSettings::kUnplaced, 32767);
  visit("windowWidth", settings.window.width, 0, 16384);
  visit("windowHeight", settings.window.height, 0, 16384);
  visit("maximised", settings.window.maximised, false, true);
  visit("scalePercent", settings.scalePercent, 75, 300);
  visit("quality", settings.quality, 0, static_cast<int>(kQualities.size()) - 1);
  visit("grid", settings.grid, false, true);
  visit("minimap", settings.minimap, false, true);
  visit("labels", settings.labels, CellLabels::kNone, CellLabels::kElevation);

  visit("exportSelection", settings.exporting.selectionOnly, false, true);
}

/// Each member of the file that is a number, a flag or a string, as it would be typed.
using Stored = std::map<std::string, std::string, std::less<>>;

/// Version 0.1.0 stored places in its lists, and one set of options for all formats.
void upgradeExports(Stored& stored) {
  const auto rename = [&](std::string_view old, std::initializer_list<const char*> keys,
                          std::vector<std::string> names = {}) {
    const auto found = stored.find(old);
    if (found == stored.end()) return;
    const auto place = static_cast<std::size_t>(std::atoi(found->second.c_str()));
    for (const char* key : keys) stored.emplace(key, place < names.size() ? names[place] : found->second);
  };
  rename("exportFormat", {"export.format"}, {"gltf", "battlemap", "obj", "stl", "heightmap", "tiled", "csv"});
  rename("exportUnit", {"export.battlemap.unit"}, {"pixels", "inches", "mm"});
  rename("exportHexLength",
         {stored["export.battlemap.unit"] == "mm" ? "export.battlemap.hex-mm" : "export.battlemap.hex-inches"});
  for (const auto& [old, key] : {std::pair{"Collision", "gltf.collision"},
                                 {"Texture", "gltf.texture"},
                                 {"HexPixels", "battlemap.hex-pixels"},
                                 {"DotsPerInch", "battlemap.dpi"},
                                 {"Grid", "battlemap.grid"},
                                 {"Coordinates", "battlemap.coordinates"},
                                 {"Elevations", "battlemap.elevations"},
                                 {"MarkerNames", "battlemap.markers"},
                                 {"HeightmapPixels", "heightmap.hex-pixels"},
                                 {"PrintHex", "stl.hex-mm"},
                                 {"PrintLevel", "stl.level-mm"},
                                 {"PrintBase", "stl.base-mm"}})
    rename(fmt::format("export{}", old), {fmt::format("export.{}", key).c_str()});
  if (!stored.contains("export_terrain")) return;
  std::vector<std::string_view> parts;
  std::ranges::copy_if(kPartNames, std::back_inserter(parts),
                       [&](std::string_view part) { return stored[fmt::format("export_{}", part)] != "0"; });
  for (const char* key : {"export.gltf.parts", "export.obj.parts"})
    stored.emplace(key, fmt::format("{}", fmt::join(parts, ",")));
}

void readStored(const Path& file, Stored& stored, std::vector<Path>& recent) try {
  JsonReader json(readFile(file).value_or("{}"));
  json.forEachTopMember([&](std::string_view key, JsonValue value) {
    if (key != "recent" || !value.raw_json_token().starts_with('[')) {
      const std::string copy = json.copy(value);
      stored[std::string(key)] = textOfJson(copy).value_or(copy);
      return;
    }
    json.forEachElement(value, key, [&](JsonValue entry) {
      const std::optional<std::string> path = textOfJson(json.copy(entry));
      if (path && !path->empty() && recent.size() < Settings::kMostRecent) recent.emplace_back(*path);
    });
  });
} catch (const JsonError&) {
  std::error_code ignored;
  std::filesystem::copy_file(file, Path(file) += ".damaged", std::filesystem::copy_options::overwrite_existing,
                             ignored);
}

}  // namespace

Settings loadSettings(const Path& file, const Formats& formats) {
  Settings settings;
  Stored stored;
  readStored(file, stored, settings.recent);
  upgradeExports(stored);
  forEachNumber(settings, [&]<class T>(std::string_view name, T& field, T least, T greatest) {
    Options one({{.id = "value",
                  .kind = std::is_same_v<T, bool> ? OptionKind::kSwitch : OptionKind::kWhole,
                  .range = {static_cast<double>(least), static_cast<double>(greatest)}}});
    if (const auto found = stored.find(name); found != stored.end() && one.parse("value", found->second))
      field = static_cast<T>(one.whole("value"));
  });
  if (stored.contains("export.format")) settings.exporting.format = stored["export.format"];
  for (const Format& format : formats) {
    Options& options = settings.exporting.options[std::string(format.id)] = {format.writeOptions, Offered::kInWindow};
    for (const Option& row : options.rows()) {
      if (const auto found = stored.find(fmt::format("export.{}.{}", format.id, row.id)); found != stored.end())
        std::ignore = options.parse(row.id, found->second);
    }
  }
  return settings;
}

Result<> saveSettings(const Settings& settings, const Path& file) {
  std::string text = "{\n";
  forEachNumber(settings, [&](std::string_view name, auto field, auto, auto) {
    text += fmt::format("  \"{}\": {},\n", name, static_cast<double>(field));
  });
  text += fmt::format("  \"export.format\": {},\n", jsonString(settings.exporting.format));
  for (const auto& [id, options] : settings.exporting.options) {
    for (const Option& row : options.rows())
      text += fmt::format("  \"export.{}.{}\": \"{}\",\n", id, row.id, options.text(row.id));
  }
  std::vector<std::string> recent;
  for (const Path& path : settings.recent) {
    if (isUtf8(path.string())) recent.push_back(jsonString(path.string()));
  }
  text += fmt::format("  \"recent\": [{}]\n}}\n", fmt::join(recent, ", "));
  std::error_code reportedByTheWrite;
  std::filesystem::create_directories(file.parent_path(), reportedByTheWrite);
  return writeFileSafely(file, [&](const Sink& sink) { sink(text); });
}

void addRecent(Settings& settings, const Path& path) {
  std::erase(settings.recent, path);
  settings.recent.insert(settings.recent.begin(), path);
  settings.recent.resize(std::min(settings.recent.size(), Settings::kMostRecent));
}

}  // namespace hexmap
