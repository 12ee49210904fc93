#pragma once

#include <deque>
#include <stdexcept>

#include <glm/glm.hpp>
#include <pugixml.hpp>

#include "base/progress.h"
#include "base/result.h"
#include "map/cell_rect.h"
#include "map/colour.h"
#include "map/sprite.h"
#include "map/user_data.h"
#include "platform/system.h"

namespace hexmap {

// These functions read the elements of a Tiled file. They throw a `TiledError` for a malformed file.

/// The bits of a Tiled tile number that identify the tile. The other bits flip and rotate it.
inline constexpr std::uint32_t kWithoutFlips = 0x0fffffff;

struct TiledError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Parses a Tiled file in XML or JSON, and returns its root element, which must be named `root`. If the text is not
/// UTF-8, a warning about `subject` is added.
pugi::xml_node parseTiled(pugi::xml_document& document, std::string_view text, std::string_view root,
                          std::string_view subject, std::vector<std::string>& warnings);

/// Loads the Tiled file at the path `source`, relative to `folder`, and returns its root. If `folder` is empty, no file
/// is read.
pugi::xml_node loadTiled(pugi::xml_document& document, const Path& folder, const std::string& source,
                         std::string_view root, std::vector<std::string>& warnings);

/// Returns an element's Tiled properties as JSON. Booleans and numbers keep their types, a class becomes an object, a
/// list becomes an array, and anything else becomes a string.
Properties propertiesOf(pugi::xml_node owner);

/// Calls `take(cell, tileNumber)` for each cell of a Tiled layer that has a tile. The tile number includes the flip and
/// rotation bits. In an infinite Tiled map, the cells may have any coordinates.
void forEachTile(pugi::xml_node layer, const std::function<void(Offset, std::uint32_t)>& take,
                 const Progress& progress);

/// Says whether a Tiled element is visible, which needs every layer and group that holds it to be visible too.
bool isShownInTiled(pugi::xml_node node);

/// Says whether a Tiled layer, or any group that holds it, has a property that marks it as secret.
bool isSecretInTiled(pugi::xml_node layer);

/// Returns a Tiled layer's offset in pixels, including the offsets of the groups that hold it.
glm::dvec2 offsetInTiled(pugi::xml_node layer);

/// Returns the rectangle of cells that a Tiled layer has data for.
CellRect extentOf(pugi::xml_node layer);

/// Returns the anchor point of a Tiled tileset's tile objects, from (0, 0) at a tile's top left to (1, 1) at its bottom
/// right.
glm::dvec2 anchorOfTileset(pugi::xml_node tileset);

struct TiledTile {
  std::string name;
  Colour colour;
  Properties properties;  ///< The tile's properties, except those that gave its name and its colour.
};

/// The tilesets of an imported Tiled map. Their pictures are read when a tile's colour is first needed.
class ImportedTilesets {
 public:
  /// Missing tileset files are reported in `warnings`, which must outlive this object.
  ImportedTilesets(pugi::xml_node map, const Path& folder, std::vector<std::string>& warnings);

  [[nodiscard]] Properties propertiesAt(std::uint32_t number) const;
  [[nodiscard]] bool hasSecretTiles() const;
  /// Returns the <tile> element for a Tiled tile number, which may include flip bits. The element is empty if the
  /// tileset does not describe the tile.
  [[nodiscard]] pugi::xml_node nodeAt(std::uint32_t number) const;
  /// Says whether a Tiled tile number, which may include flip bits, belongs to a tileset whose file cannot be read.
  [[nodiscard]] bool lacksTileset(std::uint32_t number) const;
  /// Returns the anchor point of Tiled objects that show the tile `number`, as `anchorOfTileset` does. The number may
  /// include flip bits, and need not be in any tileset.
  [[nodiscard]] glm::dvec2 anchorAt(std::uint32_t number) const;
  /// Returns a Tiled tile's name, colour and properties. The colour is the tile's property "color", or else the mean
  /// colour of its image.
  TiledTile tileAt(std::uint32_t number);

 private:
  struct LoadedTileset {
    pugi::xml_node node;
    Path folder;
    std::map<std::uint32_t, pugi::xml_node> tiles;
    bool unreadable = false;
  };

  /// Returns the tileset that holds a Tiled tile number, and the tile's id within that tileset.
  [[nodiscard]] std::pair<const LoadedTileset*, std::uint32_t> setOf(std::uint32_t number) const;
  std::optional<Colour> meanOf(const LoadedTileset& set, std::uint32_t id);

  std::vector<std::string>& warnings_;
  std::deque<pugi::xml_document> documents_;
  std::map<std::uint32_t, LoadedTileset> sets_;  ///< The Tiled map's tilesets, keyed by their first tile number.
  Path pictureFile_;                             ///< The path of the tileset image that is cached in `picture_`.
  Result<RgbaImage> picture_;
};

}  // namespace hexmap
