#include "chart/decorations.h"

#include <numbers>

#include "chart/land/chart_area.h"
#include "chart/land/ground.h"
#include "chart/land/inks.h"
#include "chart/land/lettering.h"
#include "chart/land/relief.h"
#include "chart/legend.h"

namespace hexmap {
namespace {

// Lengths in this file are in ems. An em is the height of ordinary text, which grows with the picture.
constexpr glm::dvec2 kEmsAcrossPicture(78, 100);
constexpr double kLeastEmPixels = 11;
constexpr double kLeastWidth = 40;
constexpr double kOuterMargin = 2;
constexpr double kBorderInset = 0.8;
constexpr double kBorderWidth = 0.12;
constexpr double kTitleRowHeight = 4.4;
constexpr double kScaleRowHeight = 5.4;
constexpr double kSmallText = 0.9;

class DecorationLayout {
 public:
  DecorationLayout(const ExportRequest& what, const PictureScaleAndOrigin& frame)
      : what_(what),
        inks_(inksOf(what.options)),
        em_(std::max(
            {frame.size.width / kEmsAcrossPicture.x, frame.size.height / kEmsAcrossPicture.y, kLeastEmPixels})),
        width_(std::max<double>(frame.size.width, kLeastWidth * em_)),
        margin_(std::round(kOuterMargin * em_)),
        top_(std::round(margin_ + (what.options.automatic(kTitleOption) ? 0 : kTitleRowHeight * em_))),
        y_(top_ + frame.size.height + em_),
        frame_(frame) {}

  ChartDecorations finish() && {
    const Options& options = what_.options;
    if (!options.automatic(kTitleOption)) addTitle(options[kTitleOption]);
    if (options[kScaleBarOption]) addScaleBar();
    if (options[kCompassOption]) addCompass();
    if (options[kScaleBarOption] || options[kCompassOption]) y_ += kScaleRowHeight * em_;
    if (options[kLegendOption]) addLegend();
    const double side = std::round(margin_ + ((width_ - frame_.size.width) / 2));
    const PictureScaleAndOrigin whole =
        withMargins(frame_, {side, top_}, {side, y_ + margin_ - em_ - top_ - frame_.size.height});
    VectorPath border;
    border.addBox(glm::dvec2(kBorderInset * em_),
                  glm::dvec2(whole.size.width, whole.size.height) - (kBorderInset * em_));
    stroke(drawing_, border, opaque(inks_.ink), kBorderWidth * em_);
    return {whole, std::move(drawing_)};
  }

 private:
  [[nodiscard]] Caption captionOf(std::string text, double ems = 1, CaptionStyle style = CaptionStyle::kSans) const {
    return {std::move(text), style, std::max(1, static_cast<int>(ems * em_)), INT_MAX, opaque(inks_.ink), {}};
  }

  /// Shrinks a caption until it is at most `width` pixels wide.
  Caption within(Caption caption, double width) {
    caption.pixels =
        std::max(1, static_cast<int>(caption.pixels * std::min(1.0, width / typesetter_.sizeOf(caption).x)));
    return caption;
  }

  void addTitle(const std::string& title) {
    constexpr double kTextHeight = 3.3;
    constexpr double kDownToMiddle = 1.7;
    drawing_.emplace_back(PlacedText{within(captionOf(title, kTextHeight, CaptionStyle::kCapitals), width_),
                                     {margin_ + (width_ / 2), margin_ + (kDownToMiddle * em_)}});
  }

  void addScaleBar() {
    constexpr int kParts = 4;
    // The scale bar's length lies between these fractions of the picture's width, if the size of a hex allows that.
    constexpr Interval kShareOfWidth{0.125, 0.7};
    constexpr double kDownToBar = 2.2;
    constexpr double kBarHeight = 0.5;
    constexpr double kOutline = 0.08;
    constexpr double kNumbersAboveBar = 0.8;
    constexpr glm::dvec2 kStartOfUnit(0.8, 3.6);
    const MapScale& scale = what_.map.scale;
    // One segment of the scale bar is 1, 2, 5, 10, 20, 50 or more hexes long.
    int hexes = 1;
    for (int i = 0; kParts * hexes * frame_.hexPixels < width_ * kShareOfWidth.min; ++i)
      hexes = hexes * (i % 3 == 1 ? 5 : 4) / 2;
    const int parts = std::clamp(static_cast<int>(kShareOfWidth.max * width_ / (hexes * frame_.hexPixels)), 1, kParts);
    const double step = hexes * frame_.hexPixels;
    for (int i = 0; i <= parts; ++i) {
      const glm::dvec2 at(margin_ + em_ + (i * step), y_ + (kDownToBar * em_));
      const std::string figure = fmt::format("{:.10g}", i * hexes * (scale.hex > 0 ? scale.hex : 1));
      drawing_.emplace_back(PlacedText{captionOf(figure, kSmallText), at - glm::dvec2(0, kNumbersAboveBar * em_)});
      VectorPath part;
      part.addBox(at, at + glm::dvec2(step, kBarHeight * em_));
      if (i < parts)
        drawing_.emplace_back(
            StyledPath{part, opaque(i % 2 == 0 ? inks_.ink : inks_.paper), opaque(inks_.ink), kOutline * em_});
    }
    const std::string unit = scale.hex > 0 ? fmt::format("{}, at {:.10g} to a hex", scale.unit, scale.hex) : "hexes";
    drawing_.emplace_back(
        textStartingAt(typesetter_, captionOf(unit, kSmallText), glm::dvec2(margin_, y_) + (kStartOfUnit * em_)));
  }

  void addCompass() {
    constexpr glm::dvec2 kCentreFromRight(-2.6, 3);
    constexpr double kLongPoint = 2;
    constexpr double kShortPoint = 1.2;
    constexpr double kWaist = 0.42;
    constexpr double kOutline = 0.06;
    constexpr double kLetterHeight = 1.3;
    constexpr double kUpToLetter = 2.8;
    const glm::dvec2 centre = glm::dvec2(margin_ + width_, y_) + (kCentreFromRight * em_);
    for (const int point : {1, 3, 5, 7, 0, 2, 4, 6}) {
      const auto toward = [&](int eighths, double ems) {
        return centre +
               (glm::dvec2(std::sin(eighths * std::numbers::pi / 4), -std::cos(eighths * std::numbers::pi / 4)) *
                (ems * em_));
      };
      for (const int side : {-1, 1}) {
        VectorPath half;
        half.addPolygon(
            std::array{centre, toward(point, point % 2 == 0 ? kLongPoint : kShortPoint), toward(point + side, kWaist)});
        drawing_.emplace_back(
            StyledPath{half, opaque(side > 0 ? inks_.ink : inks_.paper), opaque(inks_.ink), kOutline * em_});
      }
    }
    drawing_.emplace_back(
        PlacedText{captionOf("N", kLetterHeight, CaptionStyle::kCapitals), centre - glm::dvec2(0, kUpToLetter * em_)});
  }

  void addLegend() {
    constexpr double kLeastColumnWidth = 14.5;
    constexpr double kRowHeight = 3.3;
    constexpr glm::dvec2 kFirstSample(1.7, 1.6);
    constexpr double kBadgeWidth = 2.1;
    constexpr double kSampleWidth = 2.7;
    constexpr double kSampleToName = 1.9;
    constexpr double kNameHeight = 0.92;
    const std::vector<LegendEntry> entries = legendOf(what_);
    const int columns = static_cast<int>(width_ / (kLeastColumnWidth * em_));
    const int rows = (static_cast<int>(entries.size()) + columns - 1) / columns;
    const glm::dvec2 pitch(width_ / columns, kRowHeight * em_);
    for (int i = 0; i < std::ssize(entries); ++i) {
      const auto& [name, sample, marker] = entries[i];
      const glm::dvec2 centre =
          glm::dvec2(margin_, y_) + (kFirstSample * em_) + (glm::dvec2(glm::ivec2(i / rows, i % rows)) * pitch);
      if (marker) {
        addBadge(drawing_, badgeOf(*marker, static_cast<int>(kBadgeWidth * em_)), centre, inks_);
      } else {
        PictureScaleAndOrigin frame{.hexPixels = kSampleWidth * em_};
        frame.corner = cellCentre(sample.grid.layout(), kSampleCell) - (centre / frame.pixelsPerRadius());
        Map level = sample;
        level.grid = HexGrid(sample.grid.shape());
        addChartLand(drawing_, {sample, rectOf(kSampleCell), frame}, inks_, ElevationBrightness(level), true);
      }
      drawing_.emplace_back(textStartingAt(typesetter_,
                                           within(captionOf(name, kNameHeight), pitch.x - (2 * kSampleToName * em_)),
                                           centre + glm::dvec2(kSampleToName * em_, 0)));
    }
    y_ += (rows * pitch.y) + em_;
  }

  const ExportRequest& what_;
  ChartColours inks_;
  double em_;
  double width_;  ///< The chart's width between its left and right margins, in pixels.
  double margin_;
  double top_;  ///< The distance from the top of the picture to the top of the map, in pixels.
  double y_;    ///< The pixel y at which the next decoration under the map, such as the legend, starts.
  PictureScaleAndOrigin frame_;
  Typesetter typesetter_;
  Drawing drawing_;
};

}  // namespace

OptionDeclarations decorationOptions() {
  return {{.id = kTitleOption,
           .label = "Title",
           .help = "Write this above the chart",
           .unit = "TEXT",
           .unset = "none",
           .remembered = false},
          {.id = kLegendOption, .label = "Legend", .help = "Explain the chart's symbols under it"},
          {.id = kScaleBarOption, .label = "Scale bar", .help = "Draw one, in the map's scale"},
          {.id = kCompassOption, .label = "Compass", .help = "Draw one"}};
}

ChartDecorations decorationsFor(const ExportRequest& what, const PictureScaleAndOrigin& frame) {
  const Options& options = what.options;
  const bool any = options.find(kTitleOption) != nullptr && options.holds(options.row(kTitleOption).when) &&
                   (!options.automatic(kTitleOption) || options[kLegendOption] || options[kScaleBarOption] ||
                    options[kCompassOption]);
  return any ? DecorationLayout(what, frame).finish() : ChartDecorations{frame};
}

PlacedText textStartingAt(Typesetter& typesetter, const Caption& caption, glm::dvec2 start) {
  return {caption, start + glm::dvec2(typesetter.sizeOf(caption).x / 2.0, 0)};
}

}  // namespace hexmap
