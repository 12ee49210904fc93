#include "chart/svg.h"

#include "base/text.h"
#include "exchange/pictures/jpeg.h"
#include "exchange/xml.h"
#include "text/typesetter.h"

namespace hexmap {
namespace {

/// Rounds a length to a hundredth of a pixel.
double rounded(double length) { return (std::round(length * 100) / 100) + 0.0; }

/// Adds a colour and its opacity to an SVG element. `name` is the attribute to set, "fill" or "stroke".
void addPaint(XmlNode& element, const char* name, const char* opacityName, OverlayColour tint) {
  element.attributes.emplace_back(name, tint.opacity == 0 ? "none" : formatColour(tint.colour));
  if (tint.opacity != 0 && tint.opacity != 255)
    element.attributes.emplace_back(opacityName, fmt::format("{:.2f}", tint.opacity / 255.0));
}

void addFillAndStroke(XmlNode& element, OverlayColour fill, OverlayColour line, double lineWidth) {
  addPaint(element, "fill", "fill-opacity", fill);
  if (line.opacity == 0) return;
  addPaint(element, "stroke", "stroke-opacity", line);
  element.attributes.emplace_back("stroke-width", rounded(lineWidth));
}

/// Returns the path data for the "d" attribute of an SVG path element.
std::string pathDataOf(const StyledPath& figure) {
  std::string text;
  // Each point of an SVG path is rounded to a tenth of a pixel before it is made relative to the previous point, so
  // that rounding errors do not add up.
  glm::dvec2 at(0);
  glm::dvec2 start(0);
  bool curving = false;
  for (const auto& [step, place] : figure.path.steps) {
    const glm::dvec2 point = step == VectorPath::PathCommand::kClose ? start : glm::round(place * 10.0);
    const glm::dvec2 way = ((point - at) / 10.0) + 0.0;
    text += step == VectorPath::PathCommand::kClose
                ? "z"
                : fmt::format("{}{} {}", curving ? ' ' : "mlq"[static_cast<int>(step)], way.x, way.y);
    curving = step == VectorPath::PathCommand::kControl;
    if (!curving) at = point;
    if (step == VectorPath::PathCommand::kMove) start = point;
  }
  return text;
}

void writeMark(const StyledPath& figure, Typesetter& /*typesetter*/, const ByteSink& sink) {
  XmlNode path{"path"};
  addFillAndStroke(path, figure.fill, figure.line, figure.width);
  if (figure.dash > 0) {
    path.attributes.emplace_back("stroke-linecap", "butt");
    path.attributes.emplace_back("stroke-dasharray", rounded(figure.dash));
    path.attributes.emplace_back("stroke-dashoffset", rounded(figure.dash / 2));
  }
  path.attributes.emplace_back("d", pathDataOf(figure));
  writeXml(path, sink);
}

void writeMark(const PlacedText& words, Typesetter& typesetter, const ByteSink& sink) {
  constexpr unsigned kFirstHebrew = 0x590;
  const Caption& caption = words.caption;
  const CaptionGlyphs set = typesetter.glyphsOf(caption);
  const bool sans = caption.style == CaptionStyle::kSans;
  for (const CaptionGlyphs::GlyphLine& line : set.lines) {
    XmlNode text{"text",
                 {{"x", rounded(words.centre.x)},
                  {"y", rounded(words.centre.y - (set.size.y / 2) + line.baseline)},
                  {"textLength", rounded(line.width)}}};
    if (sans || std::ranges::any_of(line.characters, [](unsigned c) { return c >= kFirstHebrew; }))
      text.attributes.emplace_back("lengthAdjust", "spacingAndGlyphs");
    text.attributes.emplace_back("font-family", sans ? "Inter,sans-serif" : "EB Garamond,Garamond,Georgia,serif");
    if (caption.style == CaptionStyle::kItalic) {
      text.attributes.emplace_back("font-style", "italic");
    } else if (!sans) {
      text.attributes.emplace_back("font-variant", "small-caps");
    }
    text.attributes.emplace_back("font-size", caption.pixels);
    addFillAndStroke(text, caption.ink, caption.halo, 2 * set.halo);
    text.children.push_back(xmlText(utf8Of(line.characters)));
    writeXml(text, sink);
  }
}

void writeMark(const PlacedImage& photo, Typesetter& /*typesetter*/, const ByteSink& sink) {
  writeXml({"image",
            {{"x", photo.corner.x},
             {"y", photo.corner.y},
             {"width", photo.picture->size.x},
             {"height", photo.picture->size.y},
             {"href", "data:image/jpeg;base64," + base64Of(jpegOf(*photo.picture))}}},
           sink);
}

}  // namespace

void writeSvgElements(const Drawing& drawing, const ByteSink& sink) {
  Typesetter typesetter;
  const XmlNode group{"g",
                      {{"stroke-linecap", "round"},
                       {"stroke-linejoin", "round"},
                       {"text-anchor", "middle"},
                       {"paint-order", "stroke"}}};
  writeXml(group, sink, [&] {
    for (const auto& mark : drawing) std::visit([&](const auto& each) { writeMark(each, typesetter, sink); }, mark);
  });
}

}  // namespace hexmap
