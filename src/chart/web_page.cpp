#include "chart/web_page.h"

#include "chart/decorations.h"
#include "chart/land/inks.h"
#include "chart/place_list.h"
#include "chart/svg.h"
#include "exchange/boards/tiled_xml.h"

// The build embeds the files of assets/page/ under these names, each with a zero byte at its end.
extern "C" {
extern const char hexmap_page_css[], hexmap_page_js[];
}

namespace hexmap {

void writeWebPage(const Export& what, const PictureFrame& frame, const Drawing& drawing, const Sink& sink) {
  const bool titled = what.options.find(kTitleOption) != nullptr && !what.options.automatic(kTitleOption);
  sink(fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>{}</title>
<link rel="icon" href="data:,">
<style>
{}</style>
<svg id="map" viewBox="0 0 {} {}" style="background: {}">
)",
                   titled ? xmlText(what.options[kTitleOption]) : "Map", hexmap_page_css, frame.size.width,
                   frame.size.height, formatColour(inksOf(what.options).paper)));
  writeSvgElements(drawing, sink);
  const std::vector<PlaceListEntry> entries =
      what.options[kMarkersOption] ? placeListOf(what) : std::vector<PlaceListEntry>();
  std::string list;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const auto& [cell, marker] = entries[i];
    const glm::dvec2 centre = frame.pixelOf(cellCentre(what.map.grid.layout(), cell));
    const std::string number = placeName(what.map, cell);
    if (i == 0 || entries[i - 1].cell != cell)
      sink(fmt::format(R"(<circle class="place" data-hex="{}" cx="{:.1f}" cy="{:.1f}" r="{:.1f}"/>)"
                       "\n",
                       number, centre.x, centre.y, frame.hexPixels / 2));
    list += fmt::format(
        R"(<li data-hex="{0}"><button><small>{0}</small> <span dir="auto">{1}</span>{2}</button><p dir="auto">{3}</p></li>)"
        "\n",
        number, xmlText(marker.name.empty() ? marker.details.icon : marker.name),
        isSecret(marker) ? " <em>secret</em>" : "", xmlText(marker.details.note));
  }
  sink(fmt::format(R"(</svg>
<nav><button id="in" aria-label="Zoom in">+</button><button id="out" aria-label="Zoom out">−</button><button id="all">All</button></nav>
<details{}><summary>Places</summary><ul>
{}</ul></details>
<ul id="card" aria-live="polite"></ul>{}
<script>
{}</script>
</html>
)",
                   entries.empty() ? " hidden" : "", list,
                   what.showsSecrets ? fmt::format("\n<p id=\"audience\">{}</p>", kGameMastersMark) : "",
                   hexmap_page_js));
}

}  // namespace hexmap
