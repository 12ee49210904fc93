#include "exchange/boards/board_writer.h"

#include <iterator>

#include <simdjson.h>

#include "base/find.h"
#include "exchange/boards/board_hex.h"
#include "exchange/boards/board_words.h"
#include "format/json_text.h"
#include "map/grid_edit.h"
#include "map/landscape.h"
#include "theme/terrain_meaning.h"

namespace hexmap {
namespace {

/// Converts between map cells and the hexes of an exported MegaMek board, which has flat-topped hexes and an unshifted
/// first column. A map with pointy-topped hexes is rotated 90 degrees clockwise. If the first column would be shifted,
/// an extra column is added before it.
struct MegaMekBoardFrame {
  explicit MegaMekBoardFrame(const ExportRequest& what)
      : region(what.region),
        turned(what.map.grid.layout().pointy()),
        padding(shiftOf(what.map.grid.layout(), turned ? region.end.row - 1 : region.begin.col)),
        size{{},
             turned ? Offset{region.height() + padding, region.width()}
                    : Offset{region.width() + padding, region.height()}} {}

  [[nodiscard]] Offset cellOf(Offset hex) const {
    return turned ? Offset{region.begin.col + hex.row, region.end.row - 1 - hex.col + padding}
                  : Offset{region.begin.col + hex.col - padding, region.begin.row + hex.row};
  }
  [[nodiscard]] Offset hexOf(Offset cell) const {
    return turned ? Offset{region.end.row - 1 - cell.row + padding, cell.col - region.begin.col}
                  : Offset{cell.col - region.begin.col + padding, cell.row - region.begin.row};
  }
  [[nodiscard]] int exitsOf(int roads) const { return turned ? ((roads << 2) | (roads >> 4)) & 63 : roads; }
  [[nodiscard]] std::string labelOf(Offset hex) const {
    return placeName(HexNumbering::kWargame, {size.width(), size.height()}, hex);
  }

  CellRect region;
  bool turned;
  int padding;
  CellRect size;
};

/// Returns the index in `boardGrounds()` of the MegaMek ground that best matches a map terrain. A terrain that is named
/// after a MegaMek ground, such as "mud", keeps that ground, so that an imported board is exported unchanged.
int groundFor(const Theme& theme, const PaletteEntry& entry) {
  const TerrainMeaning meaning = meaningOf(theme, entry);
  const std::string_view stated = meaning.material->traits.boardGround;
  const std::string_view word = meaning.word != meaning.material->name || stated.empty() ? meaning.word : "";
  for (const std::string_view name : {word, stated, defaultMaterialOf(meaning.kind).traits.boardGround}) {
    // The search goes backward, so that "snow" finds the MegaMek terrain and not the theme of that name.
    const auto found = std::ranges::find(boardGrounds().rbegin(), boardGrounds().rend(), name, &MegaMekGround::name);
    if (found != boardGrounds().rend()) return static_cast<int>(boardGrounds().rend() - found) - 1;
  }
  return 0;
}

/// Replaces quotes and control characters, which a string in a MegaMek board cannot hold.
std::string quotable(std::string text) {
  std::ranges::replace(text, '"', '\'');
  std::ranges::replace_if(text, [](unsigned char c) { return c < ' '; }, ' ');
  return text;
}

/// Makes the MegaMek hex for each cell. It starts from the hex that the cell was imported from, and replaces what the
/// user has changed.
class MegaMekHexBuilder {
 public:
  MegaMekHexBuilder(const ExportRequest& what, const MegaMekBoardFrame& frame)
      : map_(what.map), frame_(frame), concealsFog_(!what.showsSecrets), sources_(map_.grid.shape()) {
    const Map& map = what.map;
    if (const auto field = std::ranges::find_if(*map.fields, isBoardSource); field != map.fields->end()) {
      sources_ = field->cells;
      std::ranges::transform(*field->regions, std::back_inserter(kinds_), boardHexOf);
      const std::string* option = propertyJson(field->data->properties, kRoadsToPavement);
      roadsToPavement = option == nullptr || *option != "false";
    }
    ImportReport unused;
    std::vector<HexCell> cells;
    cells.reserve(kinds_.size());
    for (const MegaMekHex& hex : kinds_) cells.push_back(cellOf(hex, unused));
    asRead_ = withBoardRoads(makeGrid(map.grid.shape(), [&](Offset at) { return cells[sources_.at(at)]; }), sources_,
                             kinds_, roadsToPavement);
    for (const PaletteEntry& entry : *map.palette) grounds_.push_back(groundFor(themeOf(map), entry));
  }

  [[nodiscard]] MegaMekHex hexAt(Offset at) const {
    const HexCell& now = map_.grid.at(at);
    const HexCell& was = asRead_.at(at);
    MegaMekHex hex = kinds_[sources_.at(at)];
    if (now.level() != kMinElevation && now.level() != kMaxElevation) hex.level.reset();
    hex.level = hex.level.value_or(surfaceLevel(now));
    if (boardGrounds()[grounds_[now.terrain]].name != boardGrounds()[groundOf(hex)].name) setGround(hex, now);
    if (now.water != was.water || now.river != 0) {
      remove(hex, now.water == 0 ? std::vector<std::string_view>{"water", "rapids"}
                                 : std::vector<std::string_view>{"water"});
      if (now.water + now.river > 0) hex.terrains.push_back({"water", now.water});
    }
    if (const int woods = now.landmark == 3 ? 3 : now.plants; woods != was.plants) setWoods(hex, now, woods);
    if ((now.farms > 0) != (was.farms > 0)) {
      remove(hex, {"planted_fields"});
      if (now.farms > 0) hex.terrains.push_back({"planted_fields", 1});
    }
    if (now.structure != was.structure || now.buildings != 0 || now.landmark % 3 != 0) setBuilding(hex, now);
    if (now.roads != was.roads || now.bridge != was.bridge || (now.bridge != 0 && now.water != was.water))
      setWay(hex, now);
    if (concealsFog_) closeExitsToFog(hex, at);
    return hex;
  }

  bool roadsToPavement = true;

 private:
  /// Removes the MegaMek hex's terrains whose names start with any of `names`.
  static void remove(MegaMekHex& hex, const std::vector<std::string_view>& names) {
    std::erase_if(hex.terrains, [&](const MegaMekTerrain& terrain) {
      return std::ranges::any_of(names, [&](std::string_view name) { return terrain.name.starts_with(name); });
    });
  }

  /// Adds a terrain to a MegaMek hex, unless the hex already has one of that name.
  static void ensure(MegaMekHex& hex, const std::string& name, int level) {
    if (hex.find(name) == nullptr) hex.terrains.push_back({name, level});
  }

  static void set(MegaMekHex& hex, MegaMekTerrain terrain) {
    std::erase_if(hex.terrains, [&](const MegaMekTerrain& old) { return old.name == terrain.name; });
    hex.terrains.push_back(std::move(terrain));
  }

  /// Clears the MegaMek exits (connections) of buildings and cliffs toward hexes under the fog of war, since they would
  /// tell the players what lies there.
  void closeExitsToFog(MegaMekHex& hex, Offset at) const {
    for (MegaMekTerrain& terrain : hex.terrains) {
      const bool joins = terrain.name == "building" || terrain.name == "fuel_tank" || terrain.name == "cliff_top";
      if (!joins || !terrain.exits) continue;
      map_.grid.topology().forEachNeighbour(at, [&](int direction, Offset next) {
        if (map_.fog.hides(next)) *terrain.exits &= ~std::int64_t{frame_.exitsOf(edgeBit(direction))};
      });
    }
  }

  void setGround(MegaMekHex& hex, const HexCell& cell) const {
    const int ground = grounds_[cell.terrain];
    const std::string name(boardGrounds()[ground].name);
    remove(hex, {"tundra", "sand", "rough", "rubble", "mud", "swamp", "pavement", "magma", "snow", "rapids", "ice"});
    if (hex.levelOf("water") <= 0) remove(hex, {"water"});
    if (ground < kBoardThemes) {
      hex.theme = ground == 0 ? "" : name;
    } else if (name == "shallow water" || name == "rapids") {
      // MegaMek refuses the whole board if any rapids are less than 1 deep.
      ensure(hex, "water", name == "rapids" ? 1 : 0);
    }
    // MegaMek's woods, farmland and water come from the cell's plants, farms and water depth instead of its terrain.
    // The terrain under a lake is not exported.
    const bool covers = cell.water == 0 || name == "ice" || name == "rapids";
    if (ground >= kBoardThemes && covers && name != "woods" && name != "jungle" && name != "planted_fields" &&
        !name.contains("water"))
      hex.terrains.push_back({name, 1});
  }

  void setWoods(MegaMekHex& hex, const HexCell& cell, int density) const {
    const bool jungle = hex.find("jungle") != nullptr || boardGrounds()[grounds_[cell.terrain]].name == "jungle";
    remove(hex, {"woods", "jungle", "foliage_elev"});
    if (density > 0 && cell.water == 0)
      hex.terrains.insert(hex.terrains.end(),
                          {{jungle ? "jungle" : "woods", density}, {"foliage_elev", density == 3 ? 3 : 2}});
  }

  static void setBuilding(MegaMekHex& hex, const HexCell& cell) {
    // MegaMek's construction factors for light, medium and heavy buildings.
    constexpr std::array kStrengths{15, 40, 90};
    const bool landmark = cell.landmark % 3 != 0;
    const int height = std::max({+cell.structure, landmark ? 2 : 0, std::min<int>(cell.buildings, 1)});
    if (height == 0) {
      remove(hex, {"building", "bldg_", "fuel_tank"});
      return;
    }
    if (hex.find("fuel_tank") != nullptr) {
      set(hex, {"fuel_tank_elev", height});
      return;
    }
    const int ownKind = landmark ? 3 : 1;
    const int kind = cell.structure > 0 ? 2 : ownKind;
    // A structure (a building that fills its hex) is written without exits, so that MegaMek joins it to neighbouring
    // buildings.
    if (hex.find("building") == nullptr)
      hex.terrains.push_back({"building", kind, cell.structure > 0 ? std::nullopt : std::optional(0)});
    ensure(hex, "bldg_cf", kStrengths[kind - 1]);
    set(hex, {"bldg_elev", height});
  }

  void setWay(MegaMekHex& hex, const HexCell& cell) const {
    const int exits = frame_.exitsOf(cell.roads);
    const std::int64_t road = std::max<std::int64_t>(hex.levelOf("road"), 1);
    remove(hex, {"road"});
    if (cell.bridge == 0) {
      remove(hex, {"bridge"});
      if (exits != 0) hex.terrains.push_back({"road", road, exits});
      return;
    }
    set(hex, {"bridge", hex.find("bridge") != nullptr ? hex.levelOf("bridge") : 2,
              exits != 0 ? std::optional(exits) : std::nullopt});
    ensure(hex, "bridge_cf", 40);
    set(hex, {"bridge_elev", std::max(0, cell.bridge - cell.water)});
  }

  const Map& map_;
  const MegaMekBoardFrame& frame_;
  bool concealsFog_;
  FieldCells sources_;
  std::vector<MegaMekHex> kinds_{1};
  HexGrid asRead_;            ///< The cells as they were imported from MegaMek, before any edits.
  std::vector<int> grounds_;  ///< Each map terrain's index in `boardGrounds()`.
};

void writeRemarks(const ExportRequest& what, const MegaMekBoardFrame& frame, const ByteSink& sink) {
  const Properties& properties = what.map.data->properties;
  if (const std::string* json = propertyJson(properties, "description")) {
    const std::string text = textOfJson(*json).value_or(*json);
    for (std::string_view rest = text; !rest.empty();)
      sink(fmt::format("description \"{}\"\n", quotable(std::string(takeUntil(rest, "\n")))));
  }
  for (const Marker& marker : *what.map.markers) {
    const std::string& note = marker.details.note;
    if (what.holds(marker.cell) && !(marker.name + note).empty())
      sink(fmt::format("note {} \"{}\"\n", frame.labelOf(frame.hexOf(marker.cell)), quotable(boardNoteOf(marker))));
  }
}

/// Writes the map's property "tags". MegaMek looks for tags only before the first hex.
void writeTags(const Map& map, const ByteSink& sink) {
  const std::string* json = propertyJson(map.data->properties, "tags");
  simdjson::dom::parser parser;
  if (simdjson::dom::array tags; json != nullptr && parser.parse(*json).get(tags) == simdjson::SUCCESS) {
    for (const simdjson::dom::element tag : tags) {
      const std::string item = simdjson::minify(tag);
      sink(fmt::format("tag \"{}\"\n", quotable(textOfJson(item).value_or(item))));
    }
  }
}

}  // namespace

Result<std::string> describeBoard(const ExportRequest& what) {
  const MegaMekBoardFrame frame(what);
  std::string text = fmt::format("A board of {} x {} hexes.", frame.size.width(), frame.size.height());
  if (frame.turned) text += " Boards have flat-topped hexes, so it is turned: north is to the right.";
  if (frame.padding != 0)
    text += " Its first column is added, and impassable, since a board cannot start with a shifted one.";
  ImportReport losses;
  const bool any = what.map.grid.extentIn(what.region).bits != 0;
  forEachIn(any ? what.region : CellRect{}, [&](Offset at) {
    const HexCell& cell = what.map.grid.at(at);
    if (cell.absent != 0) {
      losses.note("Hexes that are cut out become impassable");
      return;
    }
    losses.note("Hexes of rivers become water of depth 0", cell.river != 0 && cell.water == 0 ? 1 : 0);
    losses.note("Hexes of houses and landmarks become buildings or woods", cell.buildings + cell.landmark > 0 ? 1 : 0);
    losses.note("Walled hexes lose their walls", cell.walls);
  });
  for (const std::string& line : losses.lines()) text += fmt::format("\n{}.", line);
  const auto foreign = [](const PaletteEntry& entry) {
    return std::ranges::count(boardGrounds(), entry.name, &MegaMekGround::name) == 0;
  };
  if (std::ranges::any_of(*what.map.palette, foreign))
    text += "\nTerrains become the nearest of MegaMek's, and lose their colours.";
  return text;
}

Result<> writeBoard(const ExportRequest& what, const Path& path, const Progress& progress) {
  const MegaMekBoardFrame frame(what);
  const MegaMekHexBuilder hexes(what, frame);
  const auto write = [&](const ByteSink& sink) {
    sink(fmt::format("size {} {}\n", frame.size.width(), frame.size.height()));
    if (!hexes.roadsToPavement) sink(fmt::format("option {} false\n", kRoadsToPavement));
    writeTags(what.map, sink);
    forEachIn(frame.size, [&](Offset place) {
      if (place.col == 0) report(progress, place.row, frame.size.height());
      const Offset cell = frame.cellOf(place);
      const MegaMekHex hex = what.holds(cell) ? hexes.hexAt(cell) : MegaMekHex{{{"impassable", 1}}};
      sink(fmt::format("hex {} {} \"{}\" \"{}\"\n", frame.labelOf(place), hex.level.value_or(0),
                       quotable(hex.terrainsText()), quotable(hex.theme)));
    });
    writeRemarks(what, frame, sink);
    sink("end\n");
  };
  return writeFileSafely(path, write, what.disk);
}

}  // namespace hexmap
