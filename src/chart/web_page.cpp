#include "chart/web_page.h"

#include "chart/decorations.h"
#include "chart/land/inks.h"
#include "chart/place_list.h"
#include "chart/svg.h"
#include "exchange/xml.h"

// The build embeds the files of assets/page/ under these names, each with a zero byte at its end.
extern "C" {
extern const char hexmap_page_css[], hexmap_page_js[];
}

namespace hexmap {
namespace {

constexpr std::string_view kPageOpening = R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<link rel="icon" href="data:,">
)";
constexpr std::string_view kZoomButtons =
    R"(<nav><button id="in" aria-label="Zoom in">+</button><button id="out" aria-label="Zoom out">−</button><button id="all">All</button></nav>
)";

/// Returns an HTML element that holds `text`. It has an end tag even if the text is empty, as HTML requires.
XmlNode elementWithText(const char* name, std::vector<XmlAttribute> attributes, std::string text) {
  return {name, std::move(attributes), {xmlText(std::move(text))}};
}

/// Writes a clickable SVG circle over each hex that has an entry in the web page's list of places.
void writePlaceCircles(const Map& map, const PictureScaleAndOrigin& frame, const std::vector<PlaceListEntry>& entries,
                       const ByteSink& sink) {
  const auto inTenths = [](double pixels) { return fmt::format("{:.1f}", pixels); };
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const Offset cell = entries[i].cell;
    if (i > 0 && entries[i - 1].cell == cell) continue;
    const glm::dvec2 centre = frame.pixelOf(cellCentre(map.grid.layout(), cell));
    writeXml({"circle",
              {{"class", "place"},
               {"data-hex", placeName(map, cell)},
               {"cx", inTenths(centre.x)},
               {"cy", inTenths(centre.y)},
               {"r", inTenths(frame.hexPixels / 2)}}},
             sink);
  }
}

/// Returns the HTML list item for one place on the exported web page: its hex number, name and note.
XmlNode listItemOf(const Map& map, const PlaceListEntry& entry) {
  const auto& [cell, marker] = entry;
  const std::string number = placeName(map, cell);
  XmlNode button{"button",
                 {},
                 {elementWithText("small", {}, number), xmlText(" "),
                  elementWithText("span", {{"dir", "auto"}}, marker.name.empty() ? marker.details.icon : marker.name)}};
  if (isSecret(marker))
    button.children.insert(button.children.end(), {xmlText(" "), elementWithText("em", {}, "secret")});
  return {"li", {{"data-hex", number}}, {button, elementWithText("p", {{"dir", "auto"}}, marker.details.note)}};
}

}  // namespace

void writeWebPage(const ExportRequest& what, const PictureScaleAndOrigin& frame, const Drawing& drawing,
                  const ByteSink& sink) {
  const bool titled = what.options.find(kTitleOption) != nullptr && !what.options.automatic(kTitleOption);
  const std::vector<PlaceListEntry> entries =
      what.options[kMarkersOption] ? placeListOf(what) : std::vector<PlaceListEntry>();
  sink(kPageOpening);
  writeXml(elementWithText("title", {}, titled ? what.options[kTitleOption] : "Map"), sink);
  writeXml({"style"}, sink, [&] { sink(hexmap_page_css); });
  const XmlNode svg{"svg",
                    {{"id", "map"},
                     {"viewBox", fmt::format("0 0 {} {}", frame.size.width, frame.size.height)},
                     {"style", "background: " + formatColour(inksOf(what.options).paper)}}};
  writeXml(svg, sink, [&] {
    writeSvgElements(drawing, sink);
    writePlaceCircles(what.map, frame, entries, sink);
  });
  sink(kZoomButtons);
  XmlNode places{"details", {}, {elementWithText("summary", {}, "Places")}};
  if (entries.empty()) places.attributes.emplace_back("hidden", "");
  writeXml(places, sink, [&] {
    writeXml({"ul"}, sink, [&] {
      for (const PlaceListEntry& entry : entries) writeXml(listItemOf(what.map, entry), sink);
    });
  });
  writeXml(elementWithText("ul", {{"id", "card"}, {"aria-live", "polite"}}, ""), sink);
  if (what.showsSecrets) writeXml(elementWithText("p", {{"id", "audience"}}, std::string(kGameMastersMark)), sink);
  writeXml({"script"}, sink, [&] { sink(hexmap_page_js); });
  sink("</html>\n");
}

}  // namespace hexmap
