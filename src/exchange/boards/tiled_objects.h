#pragma once

#include "exchange/boards/tiled_source.h"

namespace hexmap {

/// An object of a Tiled map, including what it inherits from its template and its tile.
struct TiledObject {
  std::string name;  ///< The Tiled object's name, or the content of a text object.
  std::string type;
  Properties properties;
  glm::dvec2 middle{};  ///< The centre of the object's bounding box, in its layer's pixels. It may be infinite or NaN.
  bool isText = false;
  bool visible = true;     ///< The Tiled object's own visibility flag, regardless of its layer's.
  bool lacksFile = false;  ///< Whether the Tiled object's template file or tileset file cannot be read.
};

/// Makes a map marker from the Tiled object with the given `id`. The caller sets the marker's cell. `exported` is the
/// original map if hexmap wrote the Tiled file, and restores whatever the user did not change in Tiled.
Marker markerOfObject(const TiledObject& object, unsigned id, const std::optional<Map>& exported);

/// Reads the objects of a Tiled map, and caches their templates. Errors are thrown as `TiledError`.
class TiledObjectReader {
 public:
  /// Missing Tiled template files are reported in `warnings`. `tiles` and `warnings` must outlive the reader.
  TiledObjectReader(const ImportedTilesets& tiles, Path folder, std::vector<std::string>& warnings)
      : tiles_(tiles), folder_(std::move(folder)), warnings_(warnings) {}

  TiledObject read(pugi::xml_node node);

 private:
  struct TiledObjectTemplate {
    pugi::xml_document document;
    pugi::xml_node object;  ///< The Tiled template's <object> element, or empty if the template cannot be read.
    Properties properties;
    pugi::xml_document tileset;
    /// The <tile> element that the Tiled template's object shows. It is empty if the object is no tile object, or if
    /// the tileset does not describe the tile.
    pugi::xml_node tile;
    glm::dvec2 anchor = anchorOfTileset({});
    bool lacksTileset = false;
  };

  const TiledObjectTemplate& templateAt(const std::string& source);
  void readTileOfTemplate(pugi::xml_node root, const std::string& source, TiledObjectTemplate& found);

  const ImportedTilesets& tiles_;
  Path folder_;
  std::vector<std::string>& warnings_;
  /// A cache of Tiled's object templates, keyed by their paths in the Tiled map. The path "" has an empty template.
  std::map<std::string, TiledObjectTemplate> templates_;
};

}  // namespace hexmap
