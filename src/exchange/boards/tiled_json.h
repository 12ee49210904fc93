#pragma once

#include <string_view>

#include <pugixml.hpp>

namespace hexmap {

/// Says whether the text of a Tiled file is JSON and not XML.
bool isTiledJson(std::string_view text);

/// Fills `document` with the XML that Tiled would have saved for the same map, tileset or template, so that one reader
/// serves both kinds of file. `text` must be UTF-8. Throws a `TiledError`.
void convertTiledJson(std::string_view text, pugi::xml_document& document);

}  // namespace hexmap
