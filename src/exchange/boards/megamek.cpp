#include "exchange/boards/megamek.h"

#include <charconv>
#include <tuple>

#include <fmt/format.h>

#include "base/numbers.h"
#include "base/text.h"
#include "exchange/boards/board_hex.h"
#include "exchange/boards/board_players.h"
#include "exchange/boards/board_words.h"
#include "exchange/boards/board_writer.h"
#include "format/json_text.h"
#include "map/grid_edit.h"
#include "map/landscape.h"

namespace hexmap {
namespace {

/// The name of the built-in hexmap theme that suits each of MegaMek's themes.
constexpr std::array<std::string_view, kBoardThemes> kFittingThemes{"",       "",       "desert", "winter",
                                                                    "colony", "colony", "colony"};

class MegaMekReader {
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
      if (lowerCase(takeWord(line)) == kRoadsToPavement) roadsToPavement_ = lowerCase(takeWord(line)) != "false";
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

  LoadedMap finish() && {
    if (!cells_) throw MegaMekError("this is not a MegaMek board: it has no size line");
    report_.note("hexes missing at the end, left blank", shape_.bounds().area() - hexes_);
    report_.note("notes that are not on a hex, dropped",
                 static_cast<std::int64_t>(
                     std::erase_if(notes_, [&](const Marker& note) { return !shape_.contains(note.cell); })));
    Field source{
        .name = std::string(kBoardField), .cells = std::move(*sources_).finish(), .secret = true, .shown = false};
    Regions regions(kinds_.size() - 1);
    std::ranges::transform(kinds_.begin() + 1, kinds_.end(), regions.begin(), regionOf);
    source.regions = std::move(regions);
    if (!roadsToPavement_) source.data = UserData{{{std::string(kRoadsToPavement), "false"}}};

    UserData data;
    if (!tags_.empty()) data.properties.push_back({"tags", fmt::format("[{}]", fmt::join(tags_, ", "))});
    if (!description_.empty()) data.properties.push_back({"description", jsonString(description_)});
    return {{.grid = withBoardRoads(std::move(*cells_).finish(), source.cells, kinds_, roadsToPavement_),
             .palette = palette_,
             .style = {.elevationStep = 0.35},
             .markers = notes_,
             .data = data,
             .fields = Fields{source},
             .scale = {30, "metres"},
             .numbering = HexNumbering::kWargame,
             .look = {std::string(kFittingThemes[std::ranges::max_element(themes_) - themes_.begin()])}},
            report_.lines()};
  }

 private:
  void readSize(std::string_view line) {
    const std::int64_t width = toNumber(takeWord(line), "the width");
    const std::int64_t height = toNumber(takeWord(line), "the height");
    if (cells_) throw MegaMekError("there is a second size line");
    if (const Result<> size = checkMapSize(width, height); !size) throw MegaMekError(size.error());
    shape_ = {static_cast<int>(width), static_cast<int>(height), {Orientation::kFlat}};
    cells_.emplace(shape_);
    sources_.emplace(shape_);
  }

  /// Reads a "hex" line of a MegaMek board. The line's coordinates are ignored, since they are ambiguous past column
  /// 99.
  void readHex(std::string_view line) {
    if (!cells_) throw MegaMekError("a hex comes before the size line");
    if (hexes_ == shape_.bounds().area())
      throw MegaMekError(
          fmt::format("there are more hex lines than the {} x {} of the size line", shape_.width, shape_.height));
    const Offset at{hexes_ % shape_.width, hexes_ / shape_.width};
    ++hexes_;
    takeWord(line);
    const std::int64_t surface = toNumber(takeWord(line), "a hex's level");
    MegaMekHex hex{readTerrains(takeWord(line))};
    hex.theme = asUtf8(takeWord(line));

    HexCell& cell = cells_->at(at) = cellOf(hex, report_);
    cell.terrain = terrainFor(boardGrounds()[groundOf(hex)]);
    // A MegaMek board gives the level of the water's surface, and a cell stores that of the ground below.
    cell.setLevel(report_.clamp(surface - cell.water, kMinElevation, kMaxElevation,
                                "levels beyond -128 to 127, shown at the limit"));
    if (surfaceLevel(cell) != surface) hex.level = surface;
    ++themes_[groundOf({.theme = hex.theme})];
    sources_->at(at) = kindOf(std::move(hex));
  }

  FieldValue kindOf(MegaMekHex hex) {
    const std::tuple key(hex.terrainsText(), hex.theme, hex.level);
    if (const auto known = numbers_.find(key); known != numbers_.end()) return known->second;
    if (kinds_.size() > kMaxRegions) {
      report_.note("hexes of more than 65,535 kinds, of which only what shows is kept");
      return 0;
    }
    kinds_.push_back(std::move(hex));
    return numbers_[key] = static_cast<FieldValue>(kinds_.size() - 1);
  }

  /// Reads a "note" line of a MegaMek board. The line starts with a hex's column and row, which count from 1 and have
  /// equally many digits, as in "0312".
  void readNote(std::string_view line) {
    const std::string_view label = takeWord(line);
    const std::size_t half = label.size() / 2;
    const Offset cell{parseNumber<int>(label.substr(0, half)).value_or(0),
                      parseNumber<int>(label.substr(half)).value_or(0)};
    if (notes_.size() == kMaxMarkers) {
      report_.note("notes past the limit on markers, dropped");
      return;
    }
    notes_.emplace_back(placeOfBoardNote(proseOf(line))).cell = {std::max(cell.col, 0) - 1, std::max(cell.row, 0) - 1};
  }

  std::uint8_t terrainFor(const MegaMekGround& ground) {
    const auto index = std::ranges::find(palette_, ground.name, &PaletteEntry::name) - palette_.begin();
    if (index == std::ssize(palette_)) palette_.push_back({std::string(ground.name), ground.colour});
    return static_cast<std::uint8_t>(index);
  }

  GridShape shape_;
  std::optional<GridBuilder> cells_;
  std::optional<ChunkTreeBuilder<FieldCells>> sources_;
  std::vector<MegaMekHex> kinds_{1};  ///< The MegaMek board's distinct hexes. The first is blank.
  std::map<std::tuple<std::string, std::string, std::optional<std::int64_t>>, FieldValue> numbers_{{{}, 0}};
  int hexes_ = 0;
  std::array<int, kBoardThemes> themes_{};  ///< How many hexes have each of MegaMek's themes.
  Palette palette_{{std::string(boardGrounds()[0].name), boardGrounds()[0].colour}};
  bool roadsToPavement_ = true;
  bool ended_ = false;
  std::vector<std::string> tags_;
  std::string description_;
  Markers notes_;
  ImportReport report_;
};

}  // namespace

Result<LoadedMap> readMegaMek(std::string_view text, const Progress& progress) {
  const std::size_t size = text.size();
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  if (text.substr(0, 64).contains('\0'))
    return failure("this is not a MegaMek board in UTF-8; if it is one in UTF-16, save it as UTF-8");
  const bool soundText = isUtf8(text);
  MegaMekReader board;
  int line = 0;
  try {
    while (!text.empty()) {
      const std::string_view next = takeUntil(text, "\r\n");
      if (text.starts_with('\n') && *next.end() == '\r') text.remove_prefix(1);
      if (++line % 4096 == 0) report(progress, size - text.size(), size);
      board.readLine(next);
    }
    line = 0;
    LoadedMap loaded = std::move(board).finish();
    if (!soundText)
      loaded.warnings.emplace_back("this is not UTF-8 text, so some letters may be lost; save it as UTF-8");
    return loaded;
  } catch (const MegaMekError& error) {
    return line > 0 ? failure("line {}: {}", line, error.what()) : failure("{}", error.what());
  }
}

FileFormat megaMekFormat() {
  return {.id = "megamek",
          .name = "MegaMek board",
          .extension = ".board",
          .uses = {{ExportPurpose::kEditor, "MegaMek",
                    "A BattleTech board. Hexes that came from one keep all that they had."}},
          .holds = {ExportableContent::kNotes, ExportableContent::kRules},
          .read = [](const ImportRequest& file, const Progress& progress) { return readMegaMek(file.bytes, progress); },
          .write = writeBoard,
          .describe = describeBoard,
          .completePlayersMap = withSeenBoardSource};
}

}  // namespace hexmap
