#include "exchange/boards/board_hex.h"

#include <ranges>

#include <fmt/format.h>

#include "base/find.h"
#include "exchange/boards/board_words.h"
#include "format/json_text.h"
#include "map/grid_edit.h"
#include "map/landscape.h"

namespace hexmap {
namespace {

constexpr std::array<MegaMekGround, 23> kGrounds{{
    {"plains", rgb(0xb9b878)},         {"grass", rgb(0x8ab556)},    {"desert", rgb(0xdfc088)},
    {"snow", rgb(0xeef2f5)},           {"mars", rgb(0xbb6f48)},     {"lunar", rgb(0x9d9da2)},
    {"volcano", rgb(0x5a5052)},        {"woods", rgb(0x68a050)},    {"jungle", rgb(0x4f9450)},
    {"planted_fields", rgb(0xa9bb5e)}, {"tundra", rgb(0xa5ab86)},   {"sand", rgb(0xe6d29a)},
    {"rough", rgb(0x9b8f74)},          {"rubble", rgb(0x8a827c)},   {"mud", rgb(0x85684a)},
    {"swamp", rgb(0x5f8060)},          {"pavement", rgb(0xa3a3a6)}, {"magma", rgb(0xd9542b)},
    {"snow", rgb(0xeef2f5)},           {"water", rgb(0xb4c9a6)},    {"shallow water", rgb(0x74bfc4)},
    {"rapids", rgb(0xa9d6dc)},         {"ice", rgb(0xc4e3ee)},
}};

int groundIndex(std::string_view name, int first, int end) {
  const std::span some = std::span(kGrounds).first(end).subspan(first);
  const auto* found = findIn(some, name, &MegaMekGround::name);
  return found == nullptr ? 0 : static_cast<int>(found - kGrounds.data());
}

}  // namespace

std::string MegaMekHex::terrainsText() const {
  return fmt::format("{}", fmt::join(terrains | std::views::transform(&MegaMekTerrain::text), ";"));
}

std::vector<MegaMekTerrain> readTerrains(std::string_view text) {
  std::vector<MegaMekTerrain> terrains;
  while (!text.empty()) {
    std::string_view parts = takeUntil(text, ";");
    std::string_view label = takeUntil(parts, ":");
    const std::string name = lowerCase(asUtf8(takeWord(label)));
    if (name.empty()) continue;
    MegaMekTerrain& terrain = terrains.emplace_back(
        name, toNumber(takeUntil(parts, ":"), "the level of terrain " + jsonString(headOf(name, 40))));
    if (!parts.empty()) terrain.exits = toNumber(takeUntil(parts, ":"), "a terrain's exits");
  }
  return terrains;
}

std::span<const MegaMekGround> boardGrounds() { return kGrounds; }

int groundOf(const MegaMekHex& hex) {
  int ground = groundIndex(lowerCase(hex.theme), 0, kBoardThemes);
  for (const MegaMekTerrain& terrain : hex.terrains) {
    const bool shallow = terrain.name == "water" && terrain.level <= 0;
    ground = std::max(ground, groundIndex(shallow ? "shallow water" : terrain.name, kBoardThemes, kGrounds.size()));
  }
  return ground;
}

HexCell cellOf(const MegaMekHex& hex, ImportReport& report) {
  const auto byte = [&](std::int64_t value, std::string_view what) {
    return static_cast<std::uint8_t>(report.clamp(value, 0, 255, what));
  };
  HexCell cell{.water = byte(hex.levelOf("water"), "depths beyond 0 to 255, shown at the limit")};
  cell.plants = std::clamp<std::int64_t>(std::max(hex.levelOf("woods"), hex.levelOf("jungle")), 0, 3) & 3;
  if (hex.find("planted_fields") != nullptr) cell.farms = 3;
  if (hex.find("building") != nullptr || hex.find("fuel_tank") != nullptr)
    cell.structure =
        byte(std::ranges::max(std::array<std::int64_t, 3>{hex.levelOf("bldg_elev"), hex.levelOf("fuel_tank_elev"), 1}),
             "buildings over 255 levels, shown at the limit");
  if (hex.find("bridge") != nullptr)
    cell.bridge = byte(hex.levelOf("bridge_elev") + cell.water, "decks beyond 0 to 255, shown at the limit");
  for (const MegaMekTerrain* way : {hex.find("road"), hex.find("bridge")})
    cell.roads |= static_cast<std::uint8_t>(way != nullptr ? way->exits.value_or(0) & 63 : 0);
  return cell;
}

HexGrid withBoardRoads(const HexGrid& grid, const FieldCells& sources, std::span<const MegaMekHex> kinds,
                       bool roadsToPavement) {
  std::vector<bool> reaches;
  std::vector<bool> reached;
  for (const MegaMekHex& hex : kinds) {
    const std::array ways{hex.find("road"), hex.find("bridge")};
    reaches.push_back(
        std::ranges::any_of(ways, [](const MegaMekTerrain* way) { return way != nullptr && !way->exits; }));
    reached.push_back(std::ranges::count(ways, nullptr) < 2 || (roadsToPavement && hex.find("pavement") != nullptr));
  }
  const HexGrid joined = changeCells(grid, paintedChunks(sources), [&](Offset at, HexCell& cell) {
    if (!reaches[sources.at(at)]) return;
    grid.topology().forEachNeighbour(at, [&](int direction, Offset next) {
      if (reached[sources.at(next)]) cell.roads |= edgeBit(direction);
    });
  });
  return joinRoads(joined, CellSet(grid.bounds()));
}

Region regionOf(const MegaMekHex& hex) {
  Region region{hex.terrainsText(), kGrounds[groundOf(hex)].colour};
  if (!hex.theme.empty()) region.data.properties.push_back({"theme", jsonString(hex.theme)});
  if (hex.level) region.data.properties.push_back({"level", std::to_string(*hex.level)});
  return region;
}

MegaMekHex boardHexOf(const Region& region) try {
  MegaMekHex hex{readTerrains(region.name)};
  if (const std::string* theme = propertyJson(region.data.properties, "theme"))
    hex.theme = textOfJson(*theme).value_or("");
  if (const std::string* level = propertyJson(region.data.properties, "level")) hex.level = toNumber(*level, "");
  return hex;
} catch (const MegaMekError&) {
  return {};
}

}  // namespace hexmap
