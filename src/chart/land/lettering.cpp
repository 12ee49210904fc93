#include "chart/land/lettering.h"

#include <iterator>
#include <ranges>

#include "chart/land/chart_area.h"
#include "chart/picture_kind.h"
#include "mesh/props/props.h"

namespace hexmap {
namespace {

constexpr double kTallestTextPixels = 256;

std::array<std::string, 3> factsOf(const Map& map, const HexCell& cell) {
  constexpr std::array<std::string_view, 4> kWoods{"", "Light woods", "Heavy woods", "Dense woods"};
  const auto counted = [](std::string_view word, int number) {
    return number == 0 ? "" : fmt::format("{} {}", word, number);
  };
  if (isFog(map, cell)) return {};
  std::string thing =
      cell.structure != 0 ? counted("Height", cell.structure) : std::string(kWoods[cell.water == 0 ? cell.plants : 0]);
  if (cell.bridge != 0) thing = fmt::format("Bridge at {}", standingLevel(cell));
  return {thing, counted("Depth", cell.water), counted("Level", surfaceLevel(cell))};
}

/// Returns a generous bounding box for a number or caption written on a hex, estimated without measuring the text.
CellRect boxOf(const PlacedText& words) {
  constexpr double kWidthOfLetter = 0.62;
  const double letters = kWidthOfLetter * static_cast<double>(words.caption.text.size());
  return boxAround(words.centre, {(letters * words.caption.pixels) + 2, words.caption.pixels});
}

/// Darkens a text colour until it can be read on paper, and keeps its hue.
Colour darkened(Colour colour, const ChartColours& inks) {
  // The next three constants are grey levels, on a scale from 0 to 255.
  constexpr double kNearlyWhite = 250;
  constexpr double kPale = 170;
  constexpr double kLightestText = 66;
  constexpr double kSaturationOfPale = 3.6;
  constexpr double kInkOnParchment = 0.5;
  if (inks.style == ChartStyle::kLowInk || greyOf(colour) > kNearlyWhite) return inks.ink;
  const Colour strong = greyOf(colour) > kPale ? mixed(rgb(0xffffff), colour, kSaturationOfPale) : colour;
  return mixed(mixed({}, strong, std::min(1.0, kLightestText / std::max(1.0, greyOf(strong)))), inks.ink,
               inks.style == ChartStyle::kColour ? 0 : kInkOnParchment);
}

}  // namespace

View viewFromAbove(const Map& map, const PictureScaleAndOrigin& frame) {
  Box box = boundsOf(map, map.grid.bounds());
  box.max.y = std::max(box.max.y, ceilingOf(map, placedModels(map, map.grid.bounds())));
  const glm::ivec2 pixels(frame.size.width, frame.size.height);
  const glm::dvec2 middle = frame.placeOf(glm::dvec2(pixels) / 2.0);
  return {.eye = {middle.x, box.max.y + 1, middle.y},
          .axes = {{1, 0, 0}, {0, 0, -1}, {0, 1, 0}},
          .focus = pixels.y / (2 * View::kHalfHeight * frame.pixelsPerRadius()),
          .far = box.max.y - box.min.y + 2,
          .orthographic = true,
          .pixels = pixels};
}

std::vector<std::string> captionsAt(const Map& map, CellRect region, Offset cell) {
  std::array facts = factsOf(map, map.grid.at(cell));
  // A caption such as "Level 2" is left out if an earlier neighbouring hex has the same one. One hex in seven, evenly
  // spread, shows its captions regardless.
  if (const Axial place = toAxial(map.grid.layout(), cell);
      (place.q + (3 * place.r)) % 7 != 0 && map.grid.at(cell).structure == 0) {
    map.grid.topology().forEachNeighbour(cell, [&](int, Offset next) {
      if (next > cell || !region.contains(next)) return;
      const std::array others = factsOf(map, map.grid.at(next));
      for (std::size_t i = 0; i < facts.size(); ++i) facts[i] = facts[i] == others[i] ? "" : facts[i];
    });
  }
  std::vector<std::string> captions;
  std::ranges::copy_if(facts, std::back_inserter(captions), std::not_fn(&std::string::empty));
  return captions;
}

MapTextLayer::MapTextLayer(ExportRequest what, const PictureScaleAndOrigin& frame, std::optional<ChartColours> inks)
    : what_(std::move(what)), frame_(frame), inks_(inks) {
  constexpr double kLeastForNumbers = 36;
  constexpr double kTallestInches = 0.17;
  constexpr double kLeastNamePixels = 12;
  // The font size of place names, as a fraction of a hex's width, on a chart and on a rendered picture.
  constexpr double kNameOnChart = 0.3;
  constexpr double kNameOnPicture = 0.26;
  if (frame.hexPixels >= kLeastForNumbers) numbers_ = drawnFields(*what_.map.fields);
  std::erase_if(numbers_, std::not_fn(&Field::numeric));
  Map map = what_.map;
  map.style.irregularity = 0;
  const PictureScaleAndOrigin tight = frameAt(map.grid.layout(), what_.region, frame.hexPixels);
  shift_ = glm::round(frame.pixelOf(tight.corner));
  const double tallest = frame.pixelsPerInch > 0 ? kTallestInches * frame.pixelsPerInch : kTallestTextPixels;
  const auto touchesNumber = [this](CellRect box) {
    const CellRect moved{{box.begin.col + shift_.x, box.begin.row + shift_.y},
                         {box.end.col + shift_.x, box.end.row + shift_.y}};
    return std::ranges::any_of(figuresIn(moved),
                               [&](const PlacedText& figure) { return !overlap(moved, boxOf(figure)).empty(); });
  };
  Typesetter typesetter;
  labels_ = LabelLayout().place(
      map, viewFromAbove(map, tight),
      {.textPixels =
           std::max(kLeastNamePixels, std::min((inks ? kNameOnChart : kNameOnPicture) * frame.hexPixels, tallest)),
       .markers = what_.options[kMarkersOption],
       .still = true,
       .cells = what_.region,
       .touchesNumber = touchesNumber},
      typesetter);
}

std::vector<PlacedText> MapTextLayer::figuresIn(CellRect pixels) const {
  constexpr double kLeastHexPixels = 8;
  constexpr double kHaloOpacity = 0.85;
  // These font sizes and text offsets are fractions of a hex's width. The offsets go down from the hex's centre.
  constexpr double kDownToHexNumber = -0.355;
  constexpr double kHexNumberHeight = 0.125;
  constexpr double kDownToLastCaption = 0.3;
  constexpr double kCaptionHeight = 0.118;
  constexpr double kCaptionLeading = 0.135;
  constexpr double kFieldNumberHeight = 0.19;
  const bool coordinates = what_.options[kCoordinatesOption];
  const bool captions = what_.options[kElevationsOption];
  std::vector<PlacedText> figures;
  if ((!coordinates && !captions && numbers_.empty()) || frame_.hexPixels < kLeastHexPixels) return figures;
  const ChartedMapArea land = chartAreaIn(what_.map, what_.region, frame_, pixels);
  land.forEachCell([&](Offset at, const HexCell& cell) {
    const auto add = [&](std::string text, double down, double height, bool haloed) {
      Caption caption{.text = std::move(text),
                      .pixels = static_cast<int>(std::clamp(height * frame_.hexPixels, 1.0, kTallestTextPixels))};
      if (inks_)
        std::tie(caption.ink, caption.halo) =
            std::pair(opaque(inks_->ink), opaque(inks_->paper, haloed ? kHaloOpacity : 0));
      if (!caption.text.empty()) figures.push_back({std::move(caption), land.pixelOf(at, {0, down * kCellWidth})});
    };
    const auto isCliff = [&](Offset, const HexCell& next) { return surfaceLevel(next) > surfaceLevel(cell) + 1; };
    if (coordinates)
      add(placeName(what_.map, at), kDownToHexNumber, kHexNumberHeight,
          cell.roads + cell.river + cell.structure + land.edgesTo(at, isCliff) > 0);
    double down = kDownToLastCaption;
    const std::vector<std::string> lines =
        captions ? captionsAt(what_.map, what_.region, at) : std::vector<std::string>();
    for (const std::string& line : std::views::reverse(lines))
      add(line, std::exchange(down, down - kCaptionLeading), kCaptionHeight, true);
    add(figuresAt(numbers_, at), down, kFieldNumberHeight, true);
  });
  return figures;
}

void MapTextLayer::addTo(Drawing& drawing, CellRect pixels) const {
  constexpr double kHaloOpacity = 0.9;
  const auto unshifted = [&](CellRect box) {
    return CellRect{{box.begin.col - shift_.x, box.begin.row - shift_.y},
                    {box.end.col - shift_.x, box.end.row - shift_.y}};
  };
  for (PlacedText& figure : figuresIn(pixels)) {
    if (overlap(grown(boxOf(figure), 2), pixels).empty()) continue;
    // A hex's number or caption is hidden where a place name covers it. A chart keeps it as invisible text, so that a
    // text search still finds it.
    if (labels_.taken.touches(unshifted(boxOf(figure)))) {
      if (!inks_) continue;
      figure.caption.ink.opacity = 1;
      figure.caption.halo = {};
    }
    drawing.emplace_back(std::move(figure));
  }
  for (const auto& [caption, box, marker] : labels_.captions) {
    if (overlap(box, unshifted(pixels)).empty()) continue;
    PlacedText words{caption, ((pointOf(box.begin) + pointOf(box.end)) / 2.0) + glm::dvec2(shift_)};
    if (caption.style == CaptionStyle::kBadge) {
      addBadge(drawing, caption, words.centre, inks_);
      continue;
    }
    if (inks_)
      std::tie(words.caption.ink, words.caption.halo) =
          std::pair(opaque(darkened(caption.ink.colour, *inks_)), opaque(inks_->paper, kHaloOpacity));
    drawing.emplace_back(std::move(words));
  }
}

void addBadge(Drawing& drawing, const Caption& badge, glm::dvec2 centre, const std::optional<ChartColours>& inks) {
  // The sizes of the parts of a marker's round pin, as fractions of the pin's diameter.
  constexpr double kRim = 0.92;
  constexpr double kDiscUnderIcon = 0.8;
  constexpr double kPlainDisc = 0.6;
  constexpr double kInkedIcon = 0.68;
  constexpr double kColouredIcon = 0.6;
  // Grey levels, out of 255, above which a marker's pin counts as pale. A pale pin without an icon is drawn dark, and a
  // pale pin with an icon gets a dark icon.
  constexpr double kTooPaleForPaper = 200;
  constexpr double kTooPaleForWhite = 160;
  const MapIcon* icon = iconNamed(badge.text);
  const bool inked = inks && inks->style != ChartStyle::kColour;
  const Colour disc = inked ? inks->paper : badge.ink.colour;
  const Colour dark = inks ? inks->ink : Caption::kDarkHalo.colour;
  const double side = badge.pixels;
  addIcon(drawing, kDiscShape, centre, side, dark, {});
  addIcon(drawing, kDiscShape, centre, kRim * side, inked ? disc : badge.halo.colour, {});
  addIcon(drawing, kDiscShape, centre, (icon != nullptr ? kDiscUnderIcon : kPlainDisc) * side,
          inks && icon == nullptr && greyOf(disc) > kTooPaleForPaper ? dark : disc, {});
  if (icon != nullptr)
    addIcon(drawing, icon->shapes, centre, (inked ? kInkedIcon : kColouredIcon) * side,
            greyOf(disc) > kTooPaleForWhite ? dark : rgb(0xffffff), disc);
}

}  // namespace hexmap
