#include "chart/svg.h"

#include "exchange/boards/tiled_xml.h"
#include "exchange/pictures/jpeg.h"
#include "text/typesetter.h"

namespace hexmap {
namespace {

/// Rounds a length to a hundredth of a pixel.
double rounded(double length) { return (std::round(length * 100) / 100) + 0.0; }

std::string paintOf(std::string_view name, Tint tint) {
  if (tint.opacity == 0) return name == "fill" ? R"( fill="none")" : "";
  return fmt::format(R"( {}="{}"{})", name, formatColour(tint.colour),
                     tint.opacity == 255 ? "" : fmt::format(R"( {}-opacity="{:.2f}")", name, tint.opacity / 255.0));
}

std::string elementsOf(const StyledPath& figure, Typesetter& /*typesetter*/) {
  std::string text = "<path" + paintOf("fill", figure.fill) + paintOf("stroke", figure.line);
  if (figure.line.opacity != 0) text += fmt::format(R"( stroke-width="{}")", rounded(figure.width));
  if (figure.dash > 0)
    text += fmt::format(R"( stroke-linecap="butt" stroke-dasharray="{}" stroke-dashoffset="{}")", rounded(figure.dash),
                        rounded(figure.dash / 2));
  text += R"( d=")";
  // Each point is written relative to the last, in whole tenths of a pixel, so that rounding errors do not add up.
  glm::dvec2 at(0);
  glm::dvec2 start(0);
  bool curving = false;
  for (const auto& [step, place] : figure.path.steps) {
    const glm::dvec2 point = step == VectorPath::Step::kClose ? start : glm::round(place * 10.0);
    const glm::dvec2 way = ((point - at) / 10.0) + 0.0;
    text += step == VectorPath::Step::kClose
                ? "z"
                : fmt::format("{}{} {}", curving ? ' ' : "mlq"[static_cast<int>(step)], way.x, way.y);
    curving = step == VectorPath::Step::kControl;
    if (!curving) at = point;
    if (step == VectorPath::Step::kMove) start = point;
  }
  return text + "\"/>\n";
}

std::string elementsOf(const PlacedText& words, Typesetter& typesetter) {
  constexpr unsigned kFirstHebrew = 0x590;
  const Caption& caption = words.caption;
  const CaptionGlyphs set = typesetter.glyphsOf(caption);
  std::string font = R"(font-family="Inter,sans-serif")";
  if (caption.style != CaptionStyle::kSans)
    font =
        fmt::format(R"(font-family="EB Garamond,Garamond,Georgia,serif" {})",
                    caption.style == CaptionStyle::kItalic ? R"(font-style="italic")" : R"(font-variant="small-caps")");
  std::string text;
  for (const CaptionGlyphs::Line& line : set.lines) {
    const bool spaced = caption.style != CaptionStyle::kSans &&
                        std::ranges::all_of(line.characters, [](unsigned c) { return c < kFirstHebrew; });
    text += fmt::format(
        R"(<text x="{}" y="{}" textLength="{}"{} {} font-size="{}"{}{}>{}</text>)"
        "\n",
        rounded(words.centre.x), rounded(words.centre.y - (set.size.y / 2) + line.baseline), rounded(line.width),
        spaced ? "" : R"( lengthAdjust="spacingAndGlyphs")", font, caption.pixels, paintOf("fill", caption.ink),
        caption.halo.opacity == 0
            ? ""
            : fmt::format(R"({} stroke-width="{}")", paintOf("stroke", caption.halo), rounded(2 * set.halo)),
        xmlText(utf8Of(line.characters)));
  }
  return text;
}

std::string elementsOf(const PlacedImage& photo, Typesetter& /*typesetter*/) {
  return fmt::format(R"(<image x="{}" y="{}" width="{}" height="{}" href="data:image/jpeg;base64,{}"/>)"
                     "\n",
                     photo.corner.x, photo.corner.y, photo.picture->size.x, photo.picture->size.y,
                     base64Of(jpegOf(*photo.picture)));
}

}  // namespace

void writeSvgElements(const Drawing& drawing, const Sink& sink) {
  Typesetter typesetter;
  sink(R"(<g stroke-linecap="round" stroke-linejoin="round" text-anchor="middle" paint-order="stroke">)"
       "\n");
  for (const auto& mark : drawing)
    sink(std::visit([&](const auto& each) { return elementsOf(each, typesetter); }, mark));
  sink("</g>\n");
}

}  // namespace hexmap
