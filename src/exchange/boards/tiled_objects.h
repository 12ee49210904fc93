#pragma once

#include "exchange/boards/tiled_source.h"

namespace hexmap {

/// An object of a Tiled map, with what its template and its tile give it.
struct TiledObject {
  std::string name;  ///< Of a text, its words.
  std::string type;
  Properties properties;
  glm::dvec2 middle{};  ///< Of its bounds, in its layer's pixels. It need not be finite.
  bool isText = false;
  bool visible = true;     ///< By its own word, whatever its layer says.
  bool lacksFile = false;  ///< Its template or the tileset of its tile cannot be read.
};

/// Reads a map's objects, and each of their templates once. Faults are thrown.
class TiledObjects {
 public:
  /// What is missing of the templates' files is told in `warnings`. That and `tiles` must outlive this.
  TiledObjects(const TiledTiles& tiles, Path folder, std::vector<std::string>& warnings)
      : tiles_(tiles), folder_(std::move(folder)), warnings_(warnings) {}

  TiledObject read(pugi::xml_node node);

 private:
  struct Template {
    pugi::xml_document document;
    pugi::xml_node object;  ///< Empty if it cannot be read.
    Properties properties;
    pugi::xml_document tileset;
    pugi::xml_node tile;  ///< Empty unless it is a tile object whose tile has an element.
    glm::dvec2 anchor = anchorOfTileset({});
    bool lacksTileset = false;
  };

  const Template& templateAt(const std::string& source);
  void readTileOfTemplate(pugi::xml_node root, const std::string& source, Template& found);

  const TiledTiles& tiles_;
  Path folder_;
  std::vector<std::string>& warnings_;
  std::map<std::string, Template> templates_;  ///< By their names in the map. That of "" is empty.
};

}  // namespace hexmap
