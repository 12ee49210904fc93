#include "editor/storage/settings_upgrade.h"

#include <algorithm>
#include <string_view>
#include <vector>

#include <fmt/format.h>

namespace hexmap {
namespace {

struct LegacySettingKey {
  std::string_view old;
  std::string_view key;
  /// Maps each list index that the old settings format stored to today's text id. It is empty if the stored number is
  /// the setting's value itself.
  std::vector<std::string_view> places;
};

std::vector<LegacySettingKey> oldKeys() {
  return {
      {"tool",
       "tools.chosen",
       {"brush", "fill", "raise", "level", "smooth", "roughen", "ramp", "select", "marker", "eyedropper", "water",
        "river", "road", "plants", "farms", "buildings", "walls", "landmark"}},
      {"waterMode", "tools.water-mode", {"paint", "one-up", "to-level"}},
      {"waterDepth", "tools.water-depth"},
      {"waterLevel", "tools.water-level"},
      {"density", "tools.density", {"none", "low", "medium", "high"}},
      {"landmark", "tools.landmark", {"none", "castle", "temple", "great-tree"}},
      {"terrain", "tools.terrain"},
      {"elevation", "tools.elevation"},
      {"paintColour", "tools.paint-colour"},
      {"paintElevation", "tools.paint-elevation"},
      {"radius", "tools.radius"},
      {"lower", "tools.direction", {"raise", "lower"}},
      {"likeness", "tools.likeness", {"colour", "elevation", "both"}},
      {"everywhere", "tools.reach", {"connected", "everywhere"}},
      {"selectShape", "tools.select-shape", {"brush", "rectangle", "similar"}},
      {"selectMode", "tools.select-mode", {"new", "add", "subtract"}},
      {"windowX", "window.x"},
      {"windowY", "window.y"},
      {"windowWidth", "window.width"},
      {"windowHeight", "window.height"},
      {"maximised", "window.maximised"},
      {"animateWater", "view.animate-water"},
      {"scalePercent", "view.scale"},
      {"quality", "view.quality", {"fast", "balanced", "best"}},
      {"grid", "view.grid"},
      {"minimap", "view.minimap"},
      {"labels", "view.labels", {"none", "coordinates", "elevation"}},
      {"exportFormat", "export.format", {"gltf", "battlemap", "obj", "stl", "heightmap", "tiled", "csv"}},
      {"exportCollision", "export.gltf.collision"},
      {"exportTexture", "export.gltf.texture"},
      {"exportUnit", "export.battlemap.unit", {"pixels", "inches", "mm"}},
      {"exportHexPixels", "export.battlemap.hex-pixels"},
      {"exportDotsPerInch", "export.battlemap.dpi"},
      {"exportGrid", "export.battlemap.grid"},
      {"exportCoordinates", "export.battlemap.coordinates"},
      {"exportElevations", "export.battlemap.elevations"},
      {"exportMarkerNames", "export.battlemap.markers"},
      {"exportHeightmapPixels", "export.heightmap.hex-pixels"},
      {"exportPrintHex", "export.stl.hex-mm"},
      {"exportPrintLevel", "export.stl.level-mm"},
      {"exportPrintBase", "export.stl.base-mm"},
  };
}

}  // namespace

void upgradeSettings(StoredSettings& stored) {
  const auto carry = [&](const LegacySettingKey& entry) {
    const auto found = stored.find(entry.old);
    if (found == stored.end()) return;
    if (entry.places.empty()) stored.emplace(entry.key, found->second);
    for (std::size_t place = 0; place < entry.places.size(); ++place) {
      if (found->second == std::to_string(place)) stored.emplace(entry.key, entry.places[place]);
    }
  };
  std::ranges::for_each(oldKeys(), carry);
  carry({"exportHexLength", stored["exportUnit"] == "2" ? "export.battlemap.hex-mm" : "export.battlemap.hex-inches"});

  if (!stored.contains("export_terrain")) return;
  std::vector<std::string_view> parts{"terrain", "skirt", "water", "roads", "props"};
  std::erase_if(parts, [&](std::string_view part) { return stored[fmt::format("export_{}", part)] == "0"; });
  for (const char* key : {"export.gltf.parts", "export.obj.parts"})
    stored.emplace(key, fmt::format("{}", fmt::join(parts, ",")));
}

}  // namespace hexmap
