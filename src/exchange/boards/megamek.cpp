#include "exchange/boards/megamek.h"

#include <charconv>
#include <stdexcept>

#include <fmt/format.h>

#include "base/text.h"
#include "format/json_text.h"
#include "map/grid_edit.h"
#include "map/landscape.h"

namespace hexmap {
namespace {

struct BoardError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct Ground {
  std::string_view name;
  Colour colour;
};

/// A hex takes the last of these that it has: a theme, then a terrain that covers it.
constexpr int kThemes = 7;
constexpr std::array<Ground, 23> kGrounds{{
    {"plains", rgb(0xb9b878)},         {"grass", rgb(0x8ab556)},    {"desert", rgb(0xdfc088)},
    {"snow", rgb(0xeef2f5)},           {"mars", rgb(0xbb6f48)},     {"lunar", rgb(0x9d9da2)},
    {"volcano", rgb(0x5a5052)},        {"woods", rgb(0x68a050)},    {"jungle", rgb(0x4f9450)},
    {"planted_fields", rgb(0xa9bb5e)}, {"tundra", rgb(0xa5ab86)},   {"sand", rgb(0xe6d29a)},
    {"rough", rgb(0x9b8f74)},          {"rubble", rgb(0x8a827c)},   {"mud", rgb(0x85684a)},
    {"swamp", rgb(0x5f8060)},          {"pavement", rgb(0xa3a3a6)}, {"magma", rgb(0xd9542b)},
    {"snow", rgb(0xeef2f5)},           {"water", rgb(0xb4c9a6)},    {"shallow water", rgb(0x74bfc4)},
    {"rapids", rgb(0xa9d6dc)},         {"ice", rgb(0xc4e3ee)},
}};

/// What a terrain that we do not keep is to a player, by the start of its name. {} is the number of hexes, and one
/// kind of thing may have several terrains.
constexpr std::array<std::pair<std::string_view, std::string_view>, 16> kLosses{{
    {"bldg_", "the strength of {} building{}"},
    {"bridge_", "the strength of {} bridge{}"},
    {"fuel_tank", "{} fuel tank{}"},
    {"foliage_elev", "the height of {} wood{}"},
    {"fluff", "{} decoration{}"},
    {"ground_fluff", "{} ground decoration{}"},
    {"water_fluff", "{} water decoration{}"},
    {"road_fluff", "{} road decoration{}"},
    {"cliff_", "{} sheer cliff edge{}"},
    {"incline_", "{} marked slope{}"},
    {"fortified", "{} fortification{}"},
    {"heavy_industrial", "{} industrial site{}"},
    {"fire", "{} fire{}"},
    {"smoke", "{} cloud{} of smoke"},
    {"arms", "{} blown-off arm{}"},
    {"legs", "{} blown-off leg{}"},
}};

std::string lossesText(const std::map<std::string, int>& dropped) {
  std::map<std::string_view, int> known;
  std::vector<std::string> phrases;
  for (const auto& [name, count] : dropped) {
    const auto* loss =
        std::ranges::find_if(kLosses, [&, key = name](const auto& row) { return key.starts_with(row.first); });
    if (loss != kLosses.end()) {
      known[loss->second] = std::max(known[loss->second], count);
    } else {
      phrases.push_back(
          fmt::format("the look {} of {} {}", jsonString(asUtf8(name)), count, count == 1 ? "hex" : "hexes"));
    }
  }
  for (const auto& [phrase, count] : known)
    phrases.insert(phrases.begin(), fmt::format(fmt::runtime(phrase), count, count == 1 ? "" : "s"));
  return fmt::format("not kept: {}", fmt::join(phrases, "; "));
}

int groundIndex(std::string_view name, int first, int end) {
  const auto* found = std::ranges::find(kGrounds.begin() + first, kGrounds.begin() + end, name, &Ground::name);
  return found == kGrounds.begin() + end ? 0 : static_cast<int>(found - kGrounds.begin());
}

/// Takes the text before the first of `separators`, and that separator, off `text`.
std::string_view takeUntil(std::string_view& text, std::string_view separators) {
  const std::string_view piece = text.substr(0, text.find_first_of(separators));
  text.remove_prefix(std::min(piece.size() + 1, text.size()));
  return piece;
}

/// The length of the space that `text` starts with, or 0. Text from a web page has no-break spaces, in UTF-8 or
/// Latin-1, and text from a terminal has colour codes.
std::size_t spaceAt(std::string_view text) {
  if (text.starts_with("\x1b[")) return std::min(text.find_first_not_of("0123456789;", 2), text.size() - 1) + 1;
  for (const std::string_view space : {" ", "\t", "\u00a0", "\xA0", "\u202f", "\u3000"}) {
    if (text.starts_with(space)) return space.size();
  }
  return 0;
}

std::string_view withoutLeadingSpace(std::string_view text) {
  while (const std::size_t length = spaceAt(text)) text.remove_prefix(length);
  return text;
}

/// Takes the next word or string off a line; nothing at its end or at a comment.
std::string_view takeWord(std::string_view& line) {
  line = withoutLeadingSpace(line);
  if (line.starts_with('"')) return takeUntil(line = line.substr(1), "\"");
  std::size_t length = 0;
  while (length < line.size() && line[length] != '"' && line[length] != '#' && spaceAt(line.substr(length)) == 0)
    ++length;
  const std::string_view word = line.substr(0, length);
  line.remove_prefix(length);
  return word;
}

/// The rest of a line, as people write a description: with quotes inside, as in <font color="#ff0000">, or with none.
std::string proseOf(std::string_view line) {
  const auto commentAt = [](std::string_view text) {
    const std::string_view rest = withoutLeadingSpace(text);
    return rest.empty() || (rest.size() < text.size() && rest.starts_with('#') && !parseColour(rest.substr(0, 7)));
  };
  const std::string_view text = withoutLeadingSpace(line);
  if (!text.starts_with('"')) {
    std::size_t length = 0;
    while (!commentAt(line.substr(length)))
      length = std::max(length + 1, line.size() - withoutLeadingSpace(line.substr(length)).size());
    return asUtf8(withoutLeadingSpace(line.substr(0, length)));
  }
  std::size_t end = text.size();
  for (std::size_t quote = text.find('"', 1); quote != std::string_view::npos; quote = text.find('"', quote + 1)) {
    end = quote;
    if (commentAt(text.substr(quote + 1))) break;
  }
  return asUtf8(text.substr(1, end - 1));
}

std::int64_t toNumber(std::string_view word, std::string_view what) {
  std::string_view rest = word;
  const std::string_view digits = takeWord(rest);
  std::int32_t number = 0;
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), number);
  if (error == std::errc() && end == digits.end() && takeWord(rest).empty()) return number;
  throw BoardError(fmt::format("{} must be a whole number, not {}", what, jsonString(asUtf8(word.substr(0, 40)))));
}

class BoardReader {
 public:
  void readLine(std::string_view line) {
    const std::string keyword = lowerCase(takeWord(line));
    if (keyword.empty()) return;
    if (ended_) {
      report_.note("lines after \"end\", which MegaMek does not read either");
    } else if (keyword == "end") {
      ended_ = true;
    } else if (keyword == "size") {
      readSize(line);
    } else if (keyword == "hex") {
      readHex(line);
    } else if (keyword == "option") {
      if (lowerCase(takeWord(line)) == "exit_roads_to_pavement")
        roadsToPavement_ = lowerCase(takeWord(line)) != "false";
    } else if (keyword == "tag") {
      tags_.push_back(jsonString(proseOf(line)));
    } else if (keyword == "description") {
      description_ += (description_.empty() ? "" : "\n") + proseOf(line);
    } else if (keyword == "note") {
      readNote(line);
    } else {
      report_.note("lines of an unknown kind, skipped");
    }
  }

  Loaded finish() && {
    if (!cells_) throw BoardError("this is not a MegaMek board: it has no size line");
    report_.note("hexes missing at the end, left blank", shape_.bounds().area() - hexes_);

    HexGrid grid = std::move(*cells_).finish();
    grid = changeCells(grid, withoutExits_, [&](Offset at, HexCell& cell) {
      grid.topology().forEachNeighbour(at, [&](int direction, Offset next) {
        if (roads_.contains(next) || (roadsToPavement_ && paved_.contains(next))) cell.roads |= edgeBit(direction);
      });
    });
    UserData data;
    if (!tags_.empty()) data.properties.push_back({"tags", fmt::format("[{}]", fmt::join(tags_, ", "))});
    if (!description_.empty()) data.properties.push_back({"description", jsonString(description_)});
    report_.note("notes that are not on a hex, dropped",
                 static_cast<std::int64_t>(
                     std::erase_if(notes_, [&](const Marker& note) { return !shape_.contains(note.cell); })));

    Loaded loaded{{joinRoads(grid, CellSet(grid.bounds())), palette_, {.elevationStep = 0.35}, notes_, data},
                  report_.lines()};
    if (!dropped_.empty()) loaded.warnings.push_back(lossesText(dropped_));
    return loaded;
  }

 private:
  void readSize(std::string_view line) {
    const std::int64_t width = toNumber(takeWord(line), "the width");
    const std::int64_t height = toNumber(takeWord(line), "the height");
    if (cells_) throw BoardError("there is a second size line");
    if (const Result<> size = checkMapSize(width, height); !size) throw BoardError(size.error());
    shape_ = {static_cast<int>(width), static_cast<int>(height), {Orientation::kFlat}};
    cells_.emplace(shape_);
  }

  /// The label is ignored, since it is ambiguous past column 99.
  void readHex(std::string_view line) {
    if (!cells_) throw BoardError("a hex comes before the size line");
    if (hexes_ == shape_.bounds().area())
      throw BoardError(
          fmt::format("there are more hex lines than the {} x {} of the size line", shape_.width, shape_.height));
    const Offset at{hexes_ % shape_.width, hexes_ / shape_.width};
    ++hexes_;
    takeWord(line);
    const std::int64_t surface = toNumber(takeWord(line), "a hex's level");
    const std::string terrains = lowerCase(takeWord(line));
    const std::string theme = lowerCase(takeWord(line));
    int ground = groundIndex(theme, 0, kThemes);
    if (ground == 0 && !theme.empty()) drop(theme);
    HexCell& cell = cells_->at(at);
    for (std::string_view rest = terrains; !rest.empty();)
      ground = std::max(ground, readTerrain(takeUntil(rest, ";"), at, cell));
    cell.terrain = terrainFor(ground);
    if (const std::optional<std::int64_t> deck = std::exchange(deck_, std::nullopt))
      cell.bridge = static_cast<std::uint8_t>(
          report_.clamp(*deck + cell.water, 0, 255, "decks beyond 0 to 255, set to the limit"));
    // A board gives the level of the water's surface.
    cell.setLevel(report_.clamp(surface - cell.water, kMinElevation, kMaxElevation,
                                "levels beyond -128 to 127, set to the limit"));
  }

  /// Returns the ground that it covers the hex with, or 0.
  int readTerrain(std::string_view terrain, Offset at, HexCell& cell) {
    std::string_view label = takeUntil(terrain, ":");
    const std::string_view name = takeWord(label);
    if (name.empty()) return 0;
    const std::int64_t level =
        toNumber(takeUntil(terrain, ":"), "the level of terrain " + jsonString(asUtf8(name.substr(0, 40))));
    const bool hasExits = !terrain.empty();
    const std::int64_t exits = hasExits ? toNumber(takeUntil(terrain, ":"), "a terrain's exits") : 0;
    const int ground = groundIndex(name == "water" && level <= 0 ? "shallow water" : name, kThemes, kGrounds.size());
    if (name == "water") {
      cell.water = static_cast<std::uint8_t>(report_.clamp(level, 0, 255, "depths beyond 0 to 255, set to the limit"));
    } else if (name == "woods" || name == "jungle") {
      cell.plants = report_.clamp(level, 0, 3, "woods denser than ultra-heavy, made that") & 3;
    } else if (name == "building") {
      cell.buildings = report_.clamp(level, 0, 3, "hardened buildings, made heavy ones") & 3;
    } else if (name == "bldg_elev") {
      cell.structure =
          static_cast<std::uint8_t>(report_.clamp(level, 0, 255, "buildings beyond 0 to 255 levels, set to the limit"));
    } else if (name == "bridge_elev") {
      deck_ = level;
    } else if (name == "planted_fields") {
      cell.farms = 3;
    } else if (name == "pavement") {
      paved_.insert(at);
    } else if (name == "road" || name == "bridge") {
      roads_.insert(at);
      cell.roads |= static_cast<std::uint8_t>(exits & 63);
      if (!hasExits) withoutExits_.insert(at);
      if (name == "bridge") deck_ = deck_.value_or(0);
    } else if (ground == 0 && name != "none") {
      drop(name);
    }
    return ground;
  }

  /// Its number is the hex's label: as many digits for the column as for the row, counted from 1.
  void readNote(std::string_view line) {
    const std::string_view label = takeWord(line);
    const std::size_t half = label.size() / 2;
    Offset cell;
    std::from_chars(label.begin(), label.begin() + half, cell.col);
    std::from_chars(label.begin() + half, label.end(), cell.row);
    if (notes_.size() == kMaxMarkers) {
      report_.note("notes past the limit on markers, dropped");
      return;
    }
    notes_.push_back({{std::max(cell.col, 0) - 1, std::max(cell.row, 0) - 1}, proseOf(line)});
  }

  std::uint8_t terrainFor(int ground) {
    const auto index = std::ranges::find(palette_, kGrounds[ground].name, &PaletteEntry::name) - palette_.begin();
    if (index == std::ssize(palette_))
      palette_.push_back({std::string(kGrounds[ground].name), kGrounds[ground].colour});
    return static_cast<std::uint8_t>(index);
  }

  void drop(std::string_view name) {
    constexpr std::size_t kMostNames = 60;
    const std::string key(name.substr(0, 40));
    ++dropped_[dropped_.size() < kMostNames || dropped_.contains(key) ? key : "others"];
  }

  GridShape shape_;
  std::optional<GridBuilder> cells_;
  int hexes_ = 0;
  std::optional<std::int64_t> deck_;  ///< Of the hex that is being read, above its surface.
  Palette palette_{{std::string(kGrounds[0].name), kGrounds[0].colour}};
  CellSet roads_;
  CellSet withoutExits_;
  CellSet paved_;
  bool roadsToPavement_ = true;
  bool ended_ = false;
  std::vector<std::string> tags_;
  std::string description_;
  Markers notes_;
  ImportReport report_;
  std::map<std::string, int> dropped_;
};

}  // namespace

Result<Loaded> readMegaMek(std::string_view text, const Progress& progress) {
  const std::size_t size = text.size();
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  if (text.substr(0, 64).contains('\0'))
    return failure("this is not a MegaMek board in UTF-8; if it is one in UTF-16, save it as UTF-8");
  BoardReader board;
  int line = 0;
  try {
    while (!text.empty()) {
      const std::string_view next = takeUntil(text, "\r\n");
      if (text.starts_with('\n') && *next.end() == '\r') text.remove_prefix(1);
      if (++line % 4096 == 0) report(progress, size - text.size(), size);
      board.readLine(next);
    }
    line = 0;
    return std::move(board).finish();
  } catch (const BoardError& error) {
    return line > 0 ? failure("line {}: {}", line, error.what()) : failure("{}", error.what());
  }
}

Format megaMekFormat() {
  const auto read = [](const std::string& bytes, const Options&, const Progress& progress) {
    return readMegaMek(bytes, progress);
  };
  return {.id = "megamek", .name = "MegaMek board", .extension = ".board", .read = read};
}

}  // namespace hexmap
