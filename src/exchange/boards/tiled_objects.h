#pragma once

#include "exchange/boards/tiled_source.h"

namespace hexmap {

/// An object of a Tiled map, including what it inherits from its template and its tile.
struct TiledObject {
  std::string name;  ///< The object's name, or the words of a text object.
  std::string type;
  Properties properties;
  glm::dvec2 middle{};  ///< The centre of the object's bounding box, in its layer's pixels. It may be infinite or NaN.
  bool isText = false;
  bool visible = true;     ///< The object's own visibility flag, whatever its layer says.
  bool lacksFile = false;  ///< The object's template, or the tileset of its tile, cannot be read.
};

/// Makes a marker from the Tiled object with that `id`, but leaves its cell to the caller. If the file was `exported`
/// from a map, the marker gets back all that the user did not change in Tiled.
Marker markerOfObject(const TiledObject& object, unsigned id, const std::optional<Map>& exported);

/// Reads the objects of a Tiled map, and caches their templates. Errors are thrown as `TiledError`.
class TiledObjectReader {
 public:
  /// Missing template files are reported in `warnings`. `tiles` and `warnings` must outlive the reader.
  TiledObjectReader(const ImportedTilesets& tiles, Path folder, std::vector<std::string>& warnings)
      : tiles_(tiles), folder_(std::move(folder)), warnings_(warnings) {}

  TiledObject read(pugi::xml_node node);

 private:
  struct ObjectTemplate {
    pugi::xml_document document;
    pugi::xml_node object;  ///< The template's object, which is empty if the file cannot be read.
    Properties properties;
    pugi::xml_document tileset;
    /// The element of the object's tile, if it is a tile object and its tileset describes that tile.
    pugi::xml_node tile;
    glm::dvec2 anchor = anchorOfTileset({});
    bool lacksTileset = false;
  };

  const ObjectTemplate& templateAt(const std::string& source);
  void readTileOfTemplate(pugi::xml_node root, const std::string& source, ObjectTemplate& found);

  const ImportedTilesets& tiles_;
  Path folder_;
  std::vector<std::string>& warnings_;
  /// The templates by the paths that the map gives. The path "" has an empty template.
  std::map<std::string, ObjectTemplate> templates_;
};

}  // namespace hexmap
