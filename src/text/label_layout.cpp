#include "text/label_layout.h"

#include <cmath>
#include <map>

#include "text/map_icons.h"

namespace hexmap {
namespace {

constexpr Colour kChosenColour = rgb(0xffbe3c);
constexpr Colour kSecretColour = rgb(0xdcb8ff);
constexpr int kChosenImportance = 100;
constexpr int kRegionImportance = 8;

// The sizes of marker pins and their names, as multiples of the height of ordinary text.
constexpr double kBadgeSide = 1.65;
constexpr double kPinSide = 0.75;
constexpr double kDotSide = 0.45;
constexpr double kNameHeight = 0.88;

OverlayColour solid(Colour colour) { return {colour, 255}; }

Colour paled(Colour colour) {
  const auto lighter = [](int channel) { return static_cast<std::uint8_t>(255 - ((255 - channel) / 4)); };
  return {lighter(colour.r), lighter(colour.g), lighter(colour.b)};
}

/// Rounds a font size down to one of four steps for each doubling, so that zooming seldom needs labels to be rasterized
/// again.
int steppedSize(double pixels) {
  return static_cast<int>(std::lround(std::exp2(std::floor(4 * std::log2(std::max(pixels, 4.0))) / 4)));
}

/// A map label that is waiting to be given a position in the picture.
struct PendingLabel {
  int importance;
  Caption caption;
  glm::dvec2 pixel;
  Uid marker;
  /// The bounding box of the marker's pin that the label goes beside. Without a pin, the label is centred on `pixel`.
  std::optional<CellRect> pin;
};

Caption letteringOf(const Marker& marker, double cellPixels, double textPixels) {
  constexpr std::array kCaptionStyles{CaptionStyle::kCapitals, CaptionStyle::kItalic, CaptionStyle::kItalic,
                                      CaptionStyle::kSans};
  constexpr std::array kInks{rgb(0xfff6e0), rgb(0xd6f0ff), rgb(0xeaf7cf), rgb(0xffffff)};
  constexpr std::array kHalos{rgb(0x241a10), rgb(0x0b2d52), rgb(0x14290f), Caption::kDarkHalo.colour};
  const auto style = static_cast<std::size_t>(marker.details.lettering->style);
  // Free-standing map text grows with the zoom, within limits that keep it legible and stop it from hiding the map.
  const double size =
      std::pow(1.4, marker.details.lettering->size - 1) * (kCaptionStyles[style] == CaptionStyle::kSans ? 0.75 : 1);
  const int pixels = steppedSize(size * std::clamp(0.62 * cellPixels, 1.1 * textPixels, 2.2 * textPixels));
  return {.style = kCaptionStyles[style],
          .pixels = pixels,
          .widest = 14 * pixels,
          .ink = solid(marker.details.colour.value_or(kInks[style])),
          .halo = {kHalos[style], 170}};
}

/// Spreads out the pins of markers that share a hex, side by side in rows of up to three.
void fanOutPins(std::vector<MarkerOnScreen>& seen, const MarkerList& markers, double pitch) {
  constexpr std::size_t kPerRow = 3;
  std::map<std::pair<double, double>, std::vector<MarkerOnScreen*>> byPixel;
  for (MarkerOnScreen& one : seen) {
    const Marker& marker = markers[one.index];
    if (!marker.details.lettering && !isBareModel(marker)) byPixel[{one.pixel.x, one.pixel.y}].push_back(&one);
  }
  for (auto& [pixel, pins] : byPixel) {
    std::ranges::sort(pins, {}, &MarkerOnScreen::index);
    const std::size_t lastRow = (pins.size() - 1) / kPerRow;
    for (std::size_t i = 0; i < pins.size(); ++i) {
      const std::size_t row = i / kPerRow;
      const std::size_t lastInRow = std::min(kPerRow, pins.size() - (row * kPerRow)) - 1;
      pins[i]->pixel += pitch * (glm::dvec2(i % kPerRow, row) - (glm::dvec2(lastInRow, lastRow) / 2.0));
    }
  }
}

class LabelPlacer {
 public:
  LabelPlacer(const Map& map, const View& view, const LabelRequest& request, Typesetter& typesetter)
      : map_(map),
        view_(view),
        request_(request),
        typesetter_(typesetter),
        line_(request.textPixels),
        pins_(2 * line_),
        names_(4 * line_),
        labels_{.taken = OccupiedLabelBoxes(4 * line_)} {
    for (const CellRect box : request.reserved) names_.add(box);
  }

  /// Adds a marker's pin and name to the label layout. Markers must be added with the most important first.
  void addMarker(const MarkerOnScreen& seen) {
    constexpr std::size_t kMostPending = 300;
    const Marker& marker = (*map_.markers)[seen.index];
    const bool chosen = seen.importance == kChosenImportance;
    if (isBareModel(marker) && !chosen) return;
    const bool named = request_.still || pending_.size() < kMostPending;
    const std::optional<CellRect> pin =
        marker.details.lettering ? std::nullopt : std::optional(addPin(marker, seen, named));
    if (!named || marker.name.empty()) return;

    Caption caption = pin ? Caption{.pixels = static_cast<int>(
                                        std::lround(line_ * kNameHeight * (importanceOf(marker) >= 6 ? 1.12 : 1))),
                                    .widest = static_cast<int>(12 * line_)}
                          : letteringOf(marker, seen.cellPixels, line_);
    caption.text = headOf(marker.name, Typesetter::kLongest + 4);
    if (chosen || isSecret(marker)) caption.ink = solid(chosen ? kChosenColour : kSecretColour);
    pending_.push_back({seen.importance, std::move(caption), seen.pixel, marker.uid, pin});
  }

  void addRegion(const Region& region, const RegionLabelAnchor& middle, int lap) {
    constexpr int kTrialPixels = 32;
    const Offset place{middle.cell.col + (lap * map_.grid.shape().width), middle.cell.row};
    const std::optional<MarkerOnScreen> seen = seenMarker(map_, view_, 0, 0, place);
    const double room = seen ? middle.width * seen->cellPixels : 0;
    if (room < 3 * line_ || region.name.empty()) return;

    Caption caption{std::string(headOf(region.name, Typesetter::kLongest + 4)),
                    CaptionStyle::kCapitals,
                    kTrialPixels,
                    9 * kTrialPixels,
                    solid(isSecret(region) ? kSecretColour : paled(region.colour)),
                    {rgb(0x1c1812), 175}};
    const double fitting = 0.8 * room * kTrialPixels / typesetter_.sizeOf(caption).x;
    if (fitting < 0.55 * line_) return;
    caption.pixels = steppedSize(std::clamp(fitting, 1.15 * line_, 2.3 * line_));
    caption.widest = 9 * caption.pixels;
    pending_.push_back({kRegionImportance, std::move(caption), seen->pixel});
  }

  MapLabels finish() && {
    // More important marker pins are drawn on top. Pins that are plain dots are grouped by colour, so that each colour
    // is drawn in one batch.
    std::ranges::reverse(labels_.captions);
    std::ranges::stable_sort(labels_.captions, {}, [](const PlacedCaption& pin) {
      return std::pair(pin.caption.pixels,
                       pin.caption.text.empty() ? std::bit_cast<std::uint32_t>(pin.caption.ink) : 0);
    });
    std::ranges::stable_sort(pending_, std::greater(), &PendingLabel::importance);
    for (const PendingLabel& label : pending_) placeLabel(label);
    return std::move(labels_);
  }

 private:
  /// Positions a marker's pin, and returns its bounding box in pixels. A pin that would overlap another shrinks to a
  /// dot.
  CellRect addPin(const Marker& marker, const MarkerOnScreen& seen, bool named) {
    const auto boxFor = [&](double side) {
      return boxAround(seen.pixel, glm::ivec2(static_cast<int>(std::lround(side * line_))));
    };
    CellRect box = boxFor(iconNamed(marker.details.icon) != nullptr ? kBadgeSide : kPinSide);
    const bool whole = named && !pins_.touches(grown(box, -box.width() / 8));
    if (!whole) box = boxFor(kDotSide);
    Caption caption = badgeOf(marker, box.width());
    if (!whole) caption.text.clear();
    if (seen.importance == kChosenImportance)
      (caption.text.empty() ? caption.ink : caption.halo) = solid(kChosenColour);
    labels_.captions.push_back({std::move(caption), box, marker.uid});
    if (whole) {
      pins_.add(box);
      labels_.taken.add(box);
    }
    return box;
  }

  /// Returns the candidate positions for the centre of a label of `size` pixels, best first.
  [[nodiscard]] std::vector<glm::dvec2> placesFor(const PendingLabel& label, glm::dvec2 size, bool further) const {
    std::vector<glm::dvec2> places;
    if (!label.pin) {
      for (const double down : {0.0, -0.6, 0.6, -1.2, 1.2, -1.8, 1.8})
        places.push_back(label.pixel + glm::dvec2(0, down * std::min(size.y, 2.2 * line_)));
      return places;
    }
    const glm::dvec2 clear = ((size + 1.0 * label.pin->width()) / 2.0) + 1.0;
    if (further) {
      for (const double lines : {1.0, -1.0, 1.7, -1.7})
        places.push_back(label.pixel + glm::dvec2(0, std::copysign(clear.y, lines) + (lines * line_)));
      return places;
    }
    for (const glm::dvec2 way : {glm::dvec2(0, 1),
                                 {0, -1},
                                 {1, 0},
                                 {-1, 0},
                                 {1, -0.4},
                                 {-1, -0.4},
                                 {0.75, 1},
                                 {-0.75, 1},
                                 {1, 1},
                                 {-1, 1},
                                 {0.75, -1},
                                 {-0.75, -1}})
      places.push_back(label.pixel + (way * clear));
    return places;
  }

  /// Tries to position a label where it overlaps no other label. With a `care` of 1 it must also avoid marker pins, and
  /// with 2 the numbers written on hexes too.
  bool tryToPlace(const PendingLabel& label, const Caption& caption, int care, bool further) {
    const glm::ivec2 size = typesetter_.sizeOf(caption);
    if (size.x > view_.pixels.x || size.y > view_.pixels.y) return false;
    const glm::dvec2 half = glm::dvec2(size) / 2.0;
    for (const glm::dvec2 place : placesFor(label, size, further)) {
      const CellRect box = boxAround(glm::clamp(place, half, glm::dvec2(view_.pixels) - half), size);
      // A label's bitmap has room above and below for accents and descenders. Most letters leave it empty, so it may
      // overlap marker pins and hex numbers.
      const int spare = caption.pixels / 6;
      const CellRect inked{{box.begin.col, box.begin.row + spare}, {box.end.col, box.end.row - spare}};
      if (names_.touches(box) || (care > 0 && pins_.touches(inked)) || (care > 1 && request_.touchesNumber(inked)))
        continue;
      names_.add(box);
      labels_.taken.add(inked);
      labels_.captions.push_back({caption, box, label.marker});
      return true;
    }
    return false;
  }

  void placeLabel(const PendingLabel& label) {
    std::vector<Caption> forms{label.caption};
    // A label that is wider than the whole picture is wrapped into lines, and then shrunk if it still does not fit.
    forms[0].widest = std::min(forms[0].widest, std::max(1, view_.pixels.x - (2 * forms[0].pixels)));
    const glm::dvec2 fill = glm::dvec2(typesetter_.sizeOf(forms[0])) / glm::dvec2(view_.pixels);
    const auto shrunk = [](Caption caption, double share) {
      caption.pixels = std::max(1, static_cast<int>(caption.pixels * share));
      caption.widest = std::max(1, static_cast<int>(caption.widest * share));
      return caption;
    };
    if (const double most = std::max(fill.x, fill.y); most > 1) forms[0] = shrunk(forms[0], 0.92 / most);
    if (label.pin) {
      forms.push_back(forms[0]);
      forms.back().widest = std::max(1, typesetter_.sizeOf(forms[0]).x * 2 / 3);
    }
    if (request_.still) forms.insert(forms.end(), {shrunk(forms[0], 0.75), shrunk(forms.back(), 0.75)});

    // Only labels beside a marker's pin try to avoid hex numbers, since free-standing text is too large to fit between
    // them. The most important labels may cover pins as a last resort.
    const int mostCare = request_.touchesNumber && label.pin ? 2 : 1;
    for (int care = mostCare; care >= (label.importance >= kRegionImportance || request_.still ? 0 : 1); --care) {
      // A smaller label right beside its marker's pin is clearer than a large one further off, so it is tried first.
      for (const bool further : {false, true}) {
        if ((!further || request_.still) &&
            std::ranges::any_of(forms, [&](const Caption& form) { return tryToPlace(label, form, care, further); }))
          return;
      }
    }
  }

  const Map& map_;
  const View& view_;
  const LabelRequest& request_;
  Typesetter& typesetter_;
  double line_;
  OccupiedLabelBoxes pins_;
  OccupiedLabelBoxes names_;
  std::vector<PendingLabel> pending_;
  MapLabels labels_;
};

}  // namespace

Caption badgeOf(const Marker& marker, int pixels) {
  const MapIcon* icon = iconNamed(marker.details.icon);
  const Colour edge = isSecret(marker) ? kSecretColour : rgb(0xffffff);
  return {.text = icon != nullptr ? std::string(icon->id) : "",
          .style = CaptionStyle::kBadge,
          .pixels = pixels,
          .ink = solid(marker.details.colour.value_or(icon != nullptr ? icon->colour : edge)),
          .halo = solid(edge)};
}

MapLabels LabelLayout::place(const Map& map, const View& view, const LabelRequest& request, Typesetter& typesetter) {
  constexpr std::size_t kMostChosen = 300;
  const GridShape& shape = map.grid.shape();
  const CellRect cells = request.cells.value_or(shape.bounds());
  LabelPlacer placer(map, view, request, typesetter);

  std::vector<MarkerOnScreen> seen;
  if (request.markers) seen = markers_.seenIn(map, view, request.textPixels);
  const std::span chosen = std::span(request.chosen).first(std::min(request.chosen.size(), kMostChosen));
  std::erase_if(seen, [&](const MarkerOnScreen& marker) { return std::ranges::binary_search(chosen, marker.index); });
  for (const int index : chosen) {
    const Offset cell = (*map.markers)[index].cell;
    for (const int lap : lapsOf(shape)) {
      if (const auto found =
              seenMarker(map, view, index, kChosenImportance, {cell.col + (lap * shape.width), cell.row}))
        seen.push_back(*found);
    }
  }
  fanOutPins(seen, *map.markers, kBadgeSide * request.textPixels);
  std::ranges::sort(seen, {}, [](const MarkerOnScreen& marker) {
    return std::tuple(-marker.importance, marker.index, marker.pixel.x);
  });
  for (const MarkerOnScreen& marker : seen) {
    if (cells.contains((*map.markers)[marker.index].cell)) placer.addMarker(marker);
  }

  const Fields fields = drawnFields(*map.fields);
  std::erase_if(regions_,
                [&](const auto& entry) { return std::ranges::count(fields, entry.first, &Field::name) == 0; });
  for (const Field& field : fields) {
    if (field.numeric() || !request.regions) continue;
    for (const RegionLabelAnchor& middle : regions_[field.name].of(map.grid, field)) {
      for (const int lap : lapsOf(shape)) {
        if (cells.contains(middle.cell)) placer.addRegion((*field.regions)[middle.number - 1], middle, lap);
      }
    }
  }
  return std::move(placer).finish();
}

}  // namespace hexmap
