#include "chart/furniture.h"

#include <ranges>
#include <set>

#include "chart/land/ground.h"
#include "chart/land/inks.h"
#include "chart/land/land.h"
#include "chart/land/lettering.h"
#include "chart/land/relief.h"
#include "map/grid_edit.h"

namespace hexmap {
namespace {

/// The middle cell of a small map, or an icon.
struct LegendEntry {
  std::string name;
  Map sample;
  std::optional<Marker> marker;
};

constexpr Offset kSampleCell{1, 1};

/// What the region has, in brief.
struct Census {
  std::set<int> terrains;
  std::set<int> plants;
  std::set<int> landmarks;
  Extent extent;
  bool water = false;
  bool ice = false;
  bool slopes = false;
  bool cliffs = false;
};

Census censusOf(const Export& what) {
  Census census;
  const Dress dress(what.map);
  const Land land{what.map, what.region};
  land.forEachCell([&](Offset at, const HexCell& cell) {
    census.extent.include(cell);
    if (cell.water > 0) (isFrozen(dress, cell) ? census.ice : census.water) = true;
    if (cell.water == 0) census.terrains.insert(cell.terrain);
    if (cell.water == 0 && cell.plants != 0) census.plants.insert(cell.plants);
    if (cell.landmark != 0) census.landmarks.insert(cell.landmark);
    if (census.slopes && census.cliffs) return;
    what.map.grid.topology().forEachNeighbour(at, [&](int, Offset next) {
      const int rise = surfaceLevel(what.map.grid.at(next)) - surfaceLevel(cell);
      if (rise > 0) (rise == 1 ? census.slopes : census.cliffs) = true;
    });
  });
  return census;
}

constexpr std::size_t kMostOfAKind = 24;

/// `above` is the cell in direction 0, and `around` all others.
Map sampleOf(const Map& map, HexCell cell, HexCell around, HexCell above, PaletteEntry ground) {
  Map sample{.palette = Palette{std::move(ground)}, .look = map.look, .loaded = map.loaded};
  const GridShape shape{3, 3, {map.grid.layout().orientation}};
  const Offset first = Topology(shape).next(kSampleCell, 0).value();
  sample.grid = makeGrid(shape, [&](Offset at) {
    if (at == kSampleCell) return cell;
    return at == first ? above : around;
  });
  return sample;
}

/// Each of its first regions, or its greatest number, on a `plain` sample.
void addFieldEntries(std::vector<LegendEntry>& entries, const Field& field, Map plain) {
  const auto add = [&](const std::string& name, int value) {
    Field own = field;
    own.cells = makeGrid<FieldCells>(plain.grid.shape(),
                                     [&](Offset at) { return static_cast<FieldValue>(at == kSampleCell ? value : 0); });
    plain.fields = Fields{own};
    entries.push_back({name, plain});
  };
  const FieldExtent& extent = field.cells.extent();
  if (field.numeric()) add(field.name, extent.high > 0 ? extent.high : extent.low);
  for (int number = 1; const Region& region : *field.regions | std::views::take(kMostOfAKind))
    add(region.name, number++);
}

std::vector<LegendEntry> legendOf(const Export& what) {
  const Map& map = what.map;
  const Census census = censusOf(what);
  const HexCell layers = census.extent.layers();
  std::vector<LegendEntry> entries;
  const PaletteEntry plain{"", rgb(0xc8c8b8)};
  const auto add = [&](std::string name, HexCell cell, HexCell around = {}, std::optional<HexCell> above = {},
                       const PaletteEntry* ground = nullptr) {
    entries.push_back(
        {std::move(name), sampleOf(map, cell, around, above.value_or(around), ground != nullptr ? *ground : plain)});
  };
  for (const int terrain : census.terrains | std::views::take(kMostOfAKind)) {
    const PaletteEntry& entry = (*map.palette)[terrain];
    const HexCell cell{.hidden = static_cast<std::uint8_t>(entry.name == kFogName)};
    add(entry.name == kFogName ? "unexplored" : entry.name, cell, cell, {}, &entry);
  }
  if (census.water) add("water, darker if deeper", {.water = 2}, {.water = 2});
  if (const PaletteEntry ice{"ice"}; census.ice) add("frozen water", {.water = 1}, {.water = 1}, {}, &ice);
  if (census.slopes) add("slope, ticks on its low side", {}, {}, HexCell{.elevation = 1});
  if (census.cliffs) add("cliff, longer teeth if higher", {}, {}, HexCell{.elevation = 4});
  if (layers.river != 0) add("river", {.river = 4}, {}, HexCell{.river = 4});
  if (layers.roads != 0) add("road", {.roads = 18});
  if (layers.bridge != 0) add("bridge", {.roads = 18, .bridge = 1});
  for (const int density : census.plants)
    add(std::array{"light woods", "heavy woods", "dense woods"}[density - 1],
        {.plants = static_cast<std::uint8_t>(density & 3)});
  if (layers.farms != 0) add("fields", {.farms = 2});
  if (layers.buildings != 0) add("houses", {.buildings = 2});
  if (layers.structure != 0) add("building", {.structure = 2});
  if (layers.walls != 0) add("wall", {.walls = 1});
  for (const int kind : census.landmarks)
    add(std::array{"castle", "temple", "great tree"}[kind - 1], {.landmark = static_cast<std::uint8_t>(kind & 3)});
  for (const Field& field : drawnFields(*map.fields)) addFieldEntries(entries, field, sampleOf(map, {}, {}, {}, plain));
  std::set<const MapIcon*> icons;
  for (const Marker& marker : *map.markers) {
    const MapIcon* icon = iconNamed(marker.details.icon);
    if (icon != nullptr && what.options.on("markers") && what.holds(marker.cell) && !marker.details.lettering &&
        icons.insert(icon).second)
      entries.push_back({std::string(icon->id), {}, Marker{.details = {.icon = marker.details.icon}}});
  }
  return entries;
}

class Furnisher {
 public:
  Furnisher(const Export& what, const PictureFrame& frame)
      : what_(what),
        inks_(inksOf(what.options)),
        em_(std::max({frame.size.width / 78.0, frame.size.height / 100.0, 11.0})),
        width_(std::max<double>(frame.size.width, 40 * em_)),
        margin_(std::round(2 * em_)),
        top_(std::round(margin_ + (what.options.automatic("title") ? 0 : 4.4 * em_))),
        y_(top_ + frame.size.height + em_),
        frame_(frame) {}

  Furniture finish() && {
    const Options& options = what_.options;
    if (!options.automatic("title")) addTitle(options.text("title"));
    if (options.on("scale-bar")) addScaleBar();
    if (options.on("compass")) addCompass();
    if (options.on("scale-bar") || options.on("compass")) y_ += 5.4 * em_;
    if (options.on("legend")) addLegend();
    const double side = std::round(margin_ + ((width_ - frame_.size.width) / 2));
    const PictureFrame whole =
        withMargins(frame_, {side, top_}, {side, y_ + margin_ - em_ - top_ - frame_.size.height});
    Trace border;
    border.addBox(glm::dvec2(0.8 * em_), glm::dvec2(whole.size.width, whole.size.height) - (0.8 * em_));
    stroke(drawing_, border, opaque(inks_.ink), 0.12 * em_);
    return {whole, std::move(drawing_)};
  }

 private:
  [[nodiscard]] Caption captionOf(std::string text, double ems = 1, Hand hand = Hand::kSans) const {
    return {std::move(text), hand, std::max(1, static_cast<int>(ems * em_)), INT_MAX, opaque(inks_.ink), {}};
  }

  /// Smaller, if it would be wider.
  Caption within(Caption caption, double width) {
    caption.pixels =
        std::max(1, static_cast<int>(caption.pixels * std::min(1.0, width / typesetter_.sizeOf(caption).x)));
    return caption;
  }

  void addTitle(const std::string& title) {
    drawing_.emplace_back(
        Words{within(captionOf(title, 3.3, Hand::kCapitals), width_), {margin_ + (width_ / 2), margin_ + (1.7 * em_)}});
  }

  void addScaleBar() {
    constexpr int kParts = 4;
    const MapScale& scale = what_.map.scale;
    int hexes = 1;
    for (int i = 0; kParts * hexes * frame_.hexPixels < width_ / 8; ++i) hexes = hexes * (i % 3 == 1 ? 5 : 4) / 2;
    const int parts = std::clamp(static_cast<int>(0.7 * width_ / (hexes * frame_.hexPixels)), 1, kParts);
    const double step = hexes * frame_.hexPixels;
    for (int i = 0; i <= parts; ++i) {
      const glm::dvec2 at(margin_ + em_ + (i * step), y_ + (2.2 * em_));
      drawing_.emplace_back(Words{captionOf(fmt::format("{:g}", i * hexes * (scale.hex > 0 ? scale.hex : 1)), 0.9),
                                  at - glm::dvec2(0, 0.8 * em_)});
      Trace part;
      part.addBox(at, at + glm::dvec2(step, 0.5 * em_));
      if (i < parts)
        drawing_.emplace_back(
            Figure{part, opaque(i % 2 == 0 ? inks_.ink : inks_.paper), opaque(inks_.ink), 0.08 * em_});
    }
    const std::string unit = scale.hex > 0 ? fmt::format("{}, at {:g} to a hex", scale.unit, scale.hex) : "hexes";
    drawing_.emplace_back(wordsFrom(typesetter_, captionOf(unit, 0.9), {margin_ + (0.8 * em_), y_ + (3.6 * em_)}));
  }

  void addCompass() {
    const glm::dvec2 centre(margin_ + width_ - (2.6 * em_), y_ + (3 * em_));
    for (const int point : {1, 3, 5, 7, 0, 2, 4, 6}) {
      const auto toward = [&](int eighths, double ems) {
        return centre +
               (glm::dvec2(std::sin(eighths * std::numbers::pi / 4), -std::cos(eighths * std::numbers::pi / 4)) *
                (ems * em_));
      };
      for (const int side : {-1, 1}) {
        Trace half;
        half.addPolygon(std::array{centre, toward(point, point % 2 == 0 ? 2 : 1.2), toward(point + side, 0.42)});
        drawing_.emplace_back(Figure{half, opaque(side > 0 ? inks_.ink : inks_.paper), opaque(inks_.ink), 0.06 * em_});
      }
    }
    drawing_.emplace_back(Words{captionOf("N", 1.3, Hand::kCapitals), centre - glm::dvec2(0, 2.8 * em_)});
  }

  void addLegend() {
    const std::vector<LegendEntry> entries = legendOf(what_);
    const int columns = static_cast<int>(width_ / (14.5 * em_));
    const int rows = (static_cast<int>(entries.size()) + columns - 1) / columns;
    const glm::dvec2 pitch(width_ / columns, 3.3 * em_);
    for (int i = 0; i < std::ssize(entries); ++i) {
      const auto& [name, sample, marker] = entries[i];
      const glm::dvec2 centre =
          glm::dvec2(margin_ + (1.7 * em_), y_ + (1.6 * em_)) + (glm::dvec2(glm::ivec2(i / rows, i % rows)) * pitch);
      if (marker) {
        addBadge(drawing_, badgeOf(*marker, static_cast<int>(2.1 * em_)), centre, inks_);
      } else {
        PictureFrame frame{.hexPixels = 2.7 * em_};
        frame.corner = cellCentre(sample.grid.layout(), kSampleCell) - (centre / frame.pixelsPerRadius());
        Map level = sample;
        level.grid = HexGrid(sample.grid.shape());
        addChartLand(drawing_, {sample, rectOf(kSampleCell), frame}, inks_, Tones(level), true);
      }
      drawing_.emplace_back(wordsFrom(typesetter_, within(captionOf(name, 0.92), pitch.x - (3.8 * em_)),
                                      centre + glm::dvec2(1.9 * em_, 0)));
    }
    y_ += (rows * pitch.y) + em_;
  }

  const Export& what_;
  Inks inks_;
  double em_;
  double width_;  ///< Between the margins.
  double margin_;
  double top_;  ///< Of the map.
  double y_;    ///< Where the next thing goes.
  PictureFrame frame_;
  Typesetter typesetter_;
  Drawing drawing_;
};

}  // namespace

OptionRows furnitureOptions() {
  return {{.id = "title",
           .label = "Title",
           .help = "Write this above the chart",
           .kind = OptionKind::kText,
           .unit = "TEXT",
           .unset = "none",
           .remembered = false},
          {.id = "legend", .label = "Legend", .help = "Explain the chart's symbols under it"},
          {.id = "scale-bar", .label = "Scale bar", .help = "Draw one, in the map's scale"},
          {.id = "compass", .label = "Compass", .help = "Draw one"}};
}

Furniture furnish(const Export& what, const PictureFrame& frame) {
  const Options& options = what.options;
  const bool any =
      options.find("title") != nullptr && options.holds(options.find("title")->when) &&
      (!options.automatic("title") || options.on("legend") || options.on("scale-bar") || options.on("compass"));
  return any ? Furnisher(what, frame).finish() : Furniture{frame};
}

Words wordsFrom(Typesetter& typesetter, const Caption& caption, glm::dvec2 start) {
  return {caption, start + glm::dvec2(typesetter.sizeOf(caption).x / 2.0, 0)};
}

}  // namespace hexmap
