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

// These functions read the parts of a Tiled file, as its format describes them. They throw a `TiledError` for a
// malformed file.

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

/// Calls `take(cell, tile)` for each cell of a layer that has a tile. The number includes its flips and turns. A layer
/// of an infinite map may have cells anywhere.
void forEachTile(pugi::xml_node layer, const std::function<void(Offset, std::uint32_t)>& take,
                 const Progress& progress);

/// Says whether a Tiled element is visible, which needs every layer and group that holds it to be visible too.
bool isShownInTiled(pugi::xml_node node);

/// Says whether a Tiled layer, or any group that holds it, has a property that marks it as secret.
bool isSecretInTiled(pugi::xml_node layer);

/// Returns a layer's offset in pixels, including the offsets of the groups that hold it.
glm::dvec2 offsetInTiled(pugi::xml_node layer);

/// Returns the rectangle of cells that a layer has data for.
CellRect extentOf(pugi::xml_node layer);

/// Returns the point of a tile that a tile object's position refers to, from 0,0 at the top left to 1,1.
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
  /// Returns the tile's element, which is empty if its tileset does not describe it. `number` may include flip bits.
  [[nodiscard]] pugi::xml_node nodeAt(std::uint32_t number) const;
  /// Says whether the tile belongs to a tileset whose file cannot be read. `number` may include flip bits.
  [[nodiscard]] bool lacksTileset(std::uint32_t number) const;
  /// Returns `anchorOfTileset` for a tile's tileset. `number` may include flip bits, and need not be in any tileset.
  [[nodiscard]] glm::dvec2 anchorAt(std::uint32_t number) const;
  /// Returns a tile's name, colour and properties. The colour is its property "color", or else the mean of its picture.
  TiledTile tileAt(std::uint32_t number);

 private:
  struct LoadedTileset {
    pugi::xml_node node;
    Path folder;
    std::map<std::uint32_t, pugi::xml_node> tiles;
    bool unreadable = false;
  };

  /// Returns the tileset that holds a tile, and the tile's id within it.
  [[nodiscard]] std::pair<const LoadedTileset*, std::uint32_t> setOf(std::uint32_t number) const;
  std::optional<Colour> meanOf(const LoadedTileset& set, std::uint32_t id);

  std::vector<std::string>& warnings_;
  std::deque<pugi::xml_document> documents_;
  std::map<std::uint32_t, LoadedTileset> sets_;  ///< The tilesets, by the number of their first tile.
  Path pictureFile_;                             ///< The file of the picture that is cached in `picture_`.
  Result<Sprite> picture_;
};

}  // namespace hexmap
