#include "editor/settings.h"

#include <fmt/format.h>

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

  auto& exporting = settings.exporting;
  auto& options = exporting.options;
  constexpr int kMostPixels = static_cast<int>(ExportOptions::kHexPixels.max);
  constexpr Interval kLengths = ExportOptions::kLengths;
  visit("exportFormat", exporting.format, 0, 99);
  for (std::size_t part = 0; part < kPartNames.size(); ++part)
    visit(fmt::format("export_{}", kPartNames[part]), exporting.parts[part], false, true);
  visit("exportSelection", exporting.selectionOnly, false, true);
  visit("exportHeightmapPixels", exporting.heightmapPixels, 0, kMostPixels);
  visit("exportCollision", options.collision, false, true);
  visit("exportTexture", options.texture, false, true);
  visit("exportUnit", options.unit, HexUnit::kPixels, HexUnit::kMillimetres);
  visit("exportHexPixels", options.hexPixels, 0, kMostPixels);
  visit("exportHexLength", options.hexLength, kLengths.min, kLengths.max);
  visit("exportDotsPerInch", options.dotsPerInch, static_cast<int>(ExportOptions::kDotsPerInch.min),
        static_cast<int>(ExportOptions::kDotsPerInch.max));
  visit("exportGrid", options.grid, false, true);
  visit("exportCoordinates", options.coordinates, false, true);
  visit("exportElevations", options.elevations, false, true);
  visit("exportMarkerNames", options.markerNames, false, true);
  visit("exportPrintHex", options.printHex, kLengths.min, kLengths.max);
  visit("exportPrintLevel", options.printLevel, kLengths.min, kLengths.max);
  visit("exportPrintBase", options.printBase, kLengths.min, kLengths.max);
}

void readMember(JsonReader& json, std::string_view key, JsonValue value, Settings& settings) {
  if (key == "recent") {
    json.forEachElement(value, key, [&](JsonValue path) {
      if (settings.recent.size() < Settings::kMostRecent) settings.recent.emplace_back(json.text(path, key));
    });
    return;
  }
  forEachNumber(settings, [&]<class T>(std::string_view name, T& field, T least, T greatest) {
    double number = 0;
    if (name != key || value.get(number) != simdjson::SUCCESS || number < static_cast<double>(least) ||
        number > static_cast<double>(greatest))
      return;
    field = static_cast<T>(static_cast<std::conditional_t<std::is_floating_point_v<T>, T, int>>(number));
  });
}

}  // namespace

Settings loadSettings(const Path& file) try {
  Settings settings;
  JsonReader json(readFile(file).value_or("{}"));
  json.forEachTopMember([&](std::string_view key, JsonValue value) { readMember(json, key, value, settings); });
  return settings;
} catch (const JsonError&) {
  return {};
}

Result<> saveSettings(const Settings& settings, const Path& file) {
  std::string text = "{\n";
  forEachNumber(settings, [&](std::string_view name, auto field, auto, auto) {
    text += fmt::format("  \"{}\": {},\n", name, static_cast<double>(field));
  });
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
