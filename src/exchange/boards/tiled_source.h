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

// The parts of a Tiled file, as its format describes them. Faults are thrown.

/// The bits of a tile's number that say which tile it is. The others flip and turn it.
inline constexpr std::uint32_t kWithoutFlips = 0x0fffffff;

struct TiledError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Reads XML or JSON, and returns the root, which must have that name. If its text is not UTF-8, `warnings` says so of
/// `subject`.
pugi::xml_node parseTiled(pugi::xml_document& document, std::string_view text, std::string_view root,
                          std::string_view subject, std::vector<std::string>& warnings);

/// Returns the root of the file `source`, as seen from `folder`. If that is empty, no file is read.
pugi::xml_node loadTiled(pugi::xml_document& document, const Path& folder, const std::string& source,
                         std::string_view root, std::vector<std::string>& warnings);

/// Flags and numbers become JSON's, a class an object of the members that are set, a list an array, and all else a
/// string.
Properties propertiesOf(pugi::xml_node owner);

/// Calls `take(cell, tile)` for each cell of a layer that has a tile. The number includes its flips and turns. A layer
/// of an infinite map may have cells anywhere.
void forEachTile(pugi::xml_node layer, const std::function<void(Offset, std::uint32_t)>& take,
                 const Progress& progress);

/// Whether neither it nor any layer or group that holds it is hidden.
bool isShownInTiled(pugi::xml_node node);

/// Whether a layer, or any group that holds it, has a property that says secret.
bool isSecretInTiled(pugi::xml_node layer);

/// In pixels: a layer's own offset, and those of the groups that hold it.
glm::dvec2 offsetInTiled(pugi::xml_node layer);

/// The cells that a layer has data for.
CellRect extentOf(pugi::xml_node layer);

/// The point of one of its tiles that an object's place stands for, from 0,0 at the top left to 1,1.
glm::dvec2 anchorOfTileset(pugi::xml_node tileset);

struct TiledTile {
  std::string name;
  Colour colour;
  Properties properties;  ///< Without those that gave its name and its colour.
};

/// A map's tilesets. Their pictures are read when a tile's colour is first needed.
class TiledTiles {
 public:
  /// What is missing of their files is told in `warnings`, which must outlive this.
  TiledTiles(pugi::xml_node map, const Path& folder, std::vector<std::string>& warnings);

  [[nodiscard]] Properties propertiesAt(std::uint32_t number) const;
  [[nodiscard]] bool hasSecretTiles() const;
  /// The tile's element, which is empty if its tileset says nothing of it. The number may have flips.
  [[nodiscard]] pugi::xml_node nodeAt(std::uint32_t number) const;
  /// Whether the tile belongs to a tileset whose file cannot be read. The number may have flips.
  [[nodiscard]] bool lacksTileset(std::uint32_t number) const;
  /// As `anchorOfTileset`. The number may have flips, and need not be in any tileset.
  [[nodiscard]] glm::dvec2 anchorAt(std::uint32_t number) const;
  /// Its colour is the mean of its picture, unless it has the property "color".
  TiledTile tileAt(std::uint32_t number);

 private:
  struct Set {
    pugi::xml_node node;
    Path folder;
    std::map<std::uint32_t, pugi::xml_node> tiles;
    bool unreadable = false;
  };

  /// With the tile's place in it.
  [[nodiscard]] std::pair<const Set*, std::uint32_t> setOf(std::uint32_t number) const;
  std::optional<Colour> meanOf(const Set& set, std::uint32_t id);

  std::vector<std::string>& warnings_;
  std::deque<pugi::xml_document> documents_;
  std::map<std::uint32_t, Set> sets_;  ///< By the number of their first tile.
  Path pictureFile_;                   ///< The last that was asked for.
  Result<Sprite> picture_;
};

}  // namespace hexmap
