#include "exchange/boards/tiled_reader.h"

#include <iterator>

#include "base/find.h"
#include "base/numbers.h"
#include "exchange/boards/tiled_grid.h"
#include "exchange/boards/tiled_objects.h"
#include "exchange/boards/tiled_properties.h"
#include "exchange/boards/tiled_source.h"
#include "format/hexmap_format.h"
#include "format/json_text.h"
#include "map/cell_set.h"
#include "map/game/stored_layers.h"
#include "map/grid_edit.h"
#include "map/landscape.h"
#include "map/members/uids.h"
#include "map/reframe.h"

namespace hexmap {
namespace {

class TiledReader {
 public:
  TiledReader(pugi::xml_node root, const Path& folder, std::vector<std::string> warnings)
      : root_(root),
        grid_(root),
        warnings_(std::move(warnings)),
        tiles_(root, folder, warnings_),
        objects_(tiles_, folder, warnings_) {
    if (const std::string kind = lowerCase(root.attribute("orientation").value()); kind != "hexagonal")
      throw TiledError(fmt::format("its orientation is {}, and hexmap reads only hexagonal maps",
                                   jsonString(asUtf8(kind.substr(0, 40)))));
    gather(root, 0);
    readOwnFile();
    if (layers_.empty()) throw TiledError("it has no tile layer");
    terrainLayers_ = chooseTerrainLayers();
    origin_ = offsetInTiled(terrainLayers_.front());
    if (root.attribute("infinite").as_bool()) {
      for (const pugi::xml_node layer : layers_)
        frame_ = around(frame_, grid_.moved(extentOf(layer), stepOfLayer(layer)));
    } else {
      frame_.end = {std::max(root.attribute("width").as_int(), 0), std::max(root.attribute("height").as_int(), 0)};
    }
    if (const Result<> size = checkMapSize(frame_.width(), frame_.height()); !size) throw TiledError(size.error());
    shape_ = shapeThrough(grid_.layout(), frame_);
    shape_.wrap = own_ && own_->grid.shape().wrap;
    shape_.wrap = checkShape(shape_) && shape_.wrap;
  }

  LoadedMap read(const Progress& progress) && {
    GridBuilder cells(shape_);
    forEachIn(shape_.bounds(), [&](Offset at) { cells.at(at).absent = 1; });
    if (own_) palette_ = *own_->palette;
    for (std::size_t i = 0; i < layers_.size(); ++i) {
      const Progress ofLayer = [&](double share) { report(progress, static_cast<double>(i) + share, layers_.size()); };
      ofLayer(0);
      try {
        readLayer(layers_[i], cells, ofLayer);
      } catch (const TiledError& error) {
        throw TiledError(fmt::format("layer {}: {}", jsonString(nameOfNode(layers_[i])), error.what()));
      }
    }
    if (palette_.empty())
      throw TiledError(groundless_.empty() ? "it has no tiles" : "all of its tiles are in hidden layers");
    forEachIn(groundless_, [&](Offset at) {
      if (cells.at(at).absent != 0) report_.note("cells with a tile only in a hidden layer, left absent");
    });
    Map map = own_.value_or(Map{});
    map.grid = joinRoads(std::move(cells).finish(), CellSet(shape_.bounds()));
    map.fog = setHidden({}, shape_, hidden_, true);
    map.palette = std::move(palette_);
    map.fields = std::move(fields_);
    map.markers = readMarkers(progress);
    map.data = UserData{std::move(properties_), map.data->unknownKeys};
    std::ranges::copy(report_.lines(), std::back_inserter(warnings_));
    // Merge conflicts are dropped if the map was resized in Tiled, since their hexes would be wrong or off the map.
    if (own_ && own_->grid.bounds() != shape_.bounds()) map.conflicts = {};
    return {withUids(map), std::move(warnings_)};
  }

 private:
  static std::string nameOfNode(pugi::xml_node node) { return asUtf8(node.attribute("name").value()); }

  void gather(pugi::xml_node group, int depth) {
    constexpr int kDeepest = 64;
    constexpr std::size_t kMostLayers = kStoredLayers.size() + kMaxFields;
    if (depth > kDeepest) throw TiledError(fmt::format("its groups are nested more than {} deep", kDeepest));
    for (const pugi::xml_node node : group.children()) {
      const std::string_view kind = node.name();
      if (kind == "group") gather(node, depth + 1);
      if (kind == "objectgroup") objectGroups_.push_back(node);
      if (kind == "imagelayer") report_.note("layers that are a picture, dropped");
      if (kind == "layer")
        layers_.size() < kMostLayers ? layers_.push_back(node)
                                     : report_.note("layers past the limit on fields, dropped");
    }
  }

  /// Returns the built-in kind of cell data, such as water, that a Tiled layer holds, or null. Both the Tiled layer and
  /// at least one property in the Tiled file must be named after that kind of data.
  [[nodiscard]] const SavedCellLayer* storedLayerOf(pugi::xml_node layer) const {
    const std::string name = nameOfNode(layer);
    const SavedCellLayer* ours = findIn(kStoredLayers, name, &SavedCellLayer::name);
    const auto marks = [&](pugi::xml_node node) {
      return std::string_view(node.name()) == "property" && node.attribute("name").value() == name;
    };
    return ours != nullptr && name != "absent" && name != "terrain" && !root_.find_node(marks).empty() ? ours : nullptr;
  }

  /// Chooses the Tiled layers that become the map's terrain: those named "terrain", or else the first layer. Visible
  /// layers are preferred to hidden ones.
  [[nodiscard]] std::vector<pugi::xml_node> chooseTerrainLayers() const {
    std::vector named = layers_;
    std::erase_if(named, [](pugi::xml_node layer) { return nameOfNode(layer) != "terrain"; });
    if (std::ranges::any_of(named, isShownInTiled)) std::erase_if(named, std::not_fn(isShownInTiled));
    if (!named.empty()) return named;
    const auto shown = std::ranges::find_if(layers_, [&](pugi::xml_node layer) {
      return isShownInTiled(layer) && (layer == layers_.front() || storedLayerOf(layer) == nullptr);
    });
    return {shown != layers_.end() ? *shown : layers_.front()};
  }

  /// Returns a Tiled layer's offset from the terrain layer, in whole hexes.
  [[nodiscard]] Axial stepOfLayer(pugi::xml_node layer) const { return grid_.stepOf(offsetInTiled(layer) - origin_); }

  void readOwnFile() {
    properties_ = propertiesOf(root_);
    // hexmap embeds its own map file in a Tiled property, and appends a number to the property's name if the user has a
    // property of the same name.
    const auto isOurs = [](const Property& each) {
      return each.key.starts_with(kOwnFileProperty) && each.json.starts_with(R"("{\n)");
    };
    const auto found = std::ranges::find_if(properties_.rbegin(), properties_.rend(), isOurs);
    if (found == properties_.rend()) return;
    const Result<Map> own = readHexmap(textOfJson(found->json).value());
    if (!own) {
      warnings_.push_back(fmt::format("the property {} cannot be read, so only what Tiled shows is kept: {}",
                                      jsonString(headOf(found->key, 40)), own.error()));
      return;
    }
    own_ = *own;
    properties_.erase(std::next(found).base());
    const Properties& users = own_->data->properties;
    const Properties written = withOurs(users, gameMembersOf(*own_, own_->grid.bounds()));
    std::erase_if(properties_, [&](const Property& each) {
      return propertyJson(written, each.key) != nullptr && propertyJson(users, each.key) == nullptr;
    });
    properties_ = restored(std::move(properties_), users);
  }

  /// Calls `set(cell, value)` for each tile of a Tiled layer. `valueOf` converts a tile number to the value, and is
  /// called once for each distinct number after the `ignored` bits are cleared.
  void fill(pugi::xml_node layer, const std::function<int(std::uint32_t)>& valueOf,
            const std::function<void(Offset, int)>& set, const Progress& progress,
            std::uint32_t ignored = ~kWithoutFlips) {
    std::map<std::uint32_t, int> values;
    const Axial step = stepOfLayer(layer);
    const auto take = [&](Offset stored, std::uint32_t number) {
      const Offset place = grid_.moved(stored, step);
      const std::uint32_t tile = number & ~ignored;
      if (!frame_.contains(place)) {
        report_.note("tiles outside the map, dropped");
        return;
      }
      const auto [entry, added] = values.try_emplace(tile);
      if (added) entry->second = valueOf(tile);
      set({place.col - frame_.begin.col, place.row - frame_.begin.row}, entry->second);
    };
    forEachTile(layer, take, progress);
  }

  /// Returns the value of a Tiled tile's last integer property whose name is `name` followed by any digits. The
  /// exporter appends digits if the user has a property of the same name.
  [[nodiscard]] std::optional<int> numberOf(std::uint32_t tile, std::string_view name) const {
    const std::string wanted = storableInXml(name);
    std::optional<int> found;
    for (const Property& each : tiles_.propertiesAt(tile)) {
      const std::string key = storableInXml(each.key);
      const bool named =
          key.starts_with(wanted) && key.find_first_not_of("0123456789", wanted.size()) == std::string::npos;
      if (const std::optional<int> number = parseNumber<int>(each.json); number && named) found = number;
    }
    return found;
  }

  int valueIn(std::uint32_t tile, std::string_view name, int least, int most) {
    const std::optional<int> number = numberOf(tile, name);
    if (!number) report_.note("kinds of tile on a layer that they have no value for, taken as 0");
    return report_.clamp(number.value_or(0), least, most,
                         "kinds of tile with a value beyond their layer's range, set to the limit");
  }

  /// Returns the cell data, such as a water depth, that a Tiled tile stands for. The directions of rivers and roads
  /// follow the tile's flips and rotation.
  int turnedValueIn(std::uint32_t number, const SavedCellLayer& layer) {
    const int value = valueIn(number & kWithoutFlips, layer.name, layer.min, layer.max);
    if (layer.land == nullptr) return value;
    HexCell cell;
    layer.land->set(cell, value);
    return layer.land->get(turnedCell(cell, grid_.transformOf(number)));
  }

  int terrainOf(std::uint32_t number) {
    if (own_ && number <= own_->palette->size()) return static_cast<int>(number) - 1;
    if (terrains_.contains(number)) return terrains_[number];
    const TiledTile tile = tiles_.tileAt(number);
    if (palette_.size() < kMaxPaletteSize) {
      palette_.push_back({tile.name, tile.colour, {tile.properties}});
      return terrains_[number] = static_cast<int>(palette_.size()) - 1;
    }
    report_.note("kinds of tile past the 256 terrains, given the nearest colour");
    const auto apart = [&](const PaletteEntry& entry) {
      return std::hypot(entry.colour.r - tile.colour.r, entry.colour.g - tile.colour.g, entry.colour.b - tile.colour.b);
    };
    return terrains_[number] = static_cast<int>(std::ranges::min_element(palette_, {}, apart) - palette_.begin());
  }

  void readLayer(pugi::xml_node layer, GridBuilder& cells, const Progress& progress) {
    const std::string name = nameOfNode(layer);
    const SavedCellLayer* ours = storedLayerOf(layer);
    const bool marked = ours != nullptr;
    const bool isTerrain = std::ranges::count(terrainLayers_, layer) > 0;
    // A hidden Tiled layer gets no warning in a file that hexmap exported, where users hide layers just to see past
    // them.
    if ((isTerrain || marked) && !own_ && !isShownInTiled(layer)) {
      warnings_.push_back(fmt::format("layer {} is hidden, but is read as the map's {} layer, which cannot be secret",
                                      jsonString(name), isTerrain ? "terrain" : name));
    }
    if (isTerrain || marked) hideSecretTiles(layer);
    if (isTerrain) {
      fill(
          layer, [&](std::uint32_t tile) { return terrainOf(tile); },
          [&](Offset at, int value) { setTerrain(cells.at(at), value); }, progress);
    } else if (marked) {
      const auto set = [&](Offset at, int value) {
        if (ours->land != nullptr) ours->land->set(cells.at(at), value);
        if (ours->land == nullptr && value != 0) hidden_.insert(at);
      };
      fill(layer, [&](std::uint32_t number) { return turnedValueIn(number, *ours); }, set, progress, 0);
    } else if (fields_.size() < kMaxFields) {
      readField(layer, cells, progress);
    } else {
      report_.note("layers past the limit on fields, dropped");
    }
  }

  /// Puts a hex under the fog of war if its Tiled layer or tile is marked as secret, since terrain has no secret flag.
  void hideSecretTiles(pugi::xml_node layer) {
    const bool all = isSecretInTiled(layer);
    if (!all && !tiles_.hasSecretTiles()) return;
    const auto isSecretTile = [&](std::uint32_t tile) { return all || saysSecret(tiles_.propertiesAt(tile)) ? 1 : 0; };
    const auto hide = [&](Offset at, int secret) {
      if (secret != 0) hidden_.insert(at);
    };
    fill(layer, isSecretTile, hide, {});
  }

  static void setTerrain(HexCell& cell, int terrain) {
    cell.terrain = static_cast<std::uint8_t>(terrain);
    cell.absent = 0;
  }

  void readField(pugi::xml_node layer, GridBuilder& cells, const Progress& progress) {
    const std::string name = nameOfNode(layer);
    const Shared<Fields> written = own_ ? own_->fields : Shared<Fields>();
    const auto known =
        std::ranges::find(*written, storableInXml(name), [](const Field& field) { return storableInXml(field.name); });
    ChunkTreeBuilder<FieldCells> values(shape_);
    Field field = known != written->end() ? *known : Field{.name = name, .data = UserData{propertiesOf(layer)}};
    field.secret = field.secret || (!isSecret(field) && isSecretInTiled(layer));
    if (known != written->end()) {
      Regions regions = *field.regions;
      const auto valueOf = [&](std::uint32_t tile) {
        const int value = valueIn(tile, name, field.least(), field.greatest());
        if (!field.numeric() && value > 0 && !isSecret(regions[value - 1]))
          regions[value - 1].secret = saysSecret(tiles_.propertiesAt(tile));
        return value;
      };
      fill(layer, valueOf, [&](Offset at, int value) { values.at(at) = static_cast<FieldValue>(value); }, progress);
      field.regions = std::move(regions);
    } else {
      field.secret = field.secret || !isShownInTiled(layer);
      Regions regions;
      std::vector<std::uint32_t> numbers;
      const auto regionFor = [&](std::uint32_t number) {
        if (regions.size() == kMaxRegions)
          throw TiledError(fmt::format("it has more than {} kinds of tile", kMaxRegions));
        const TiledTile tile = tiles_.tileAt(number);
        regions.push_back({.name = tile.name, .colour = tile.colour, .data = {tile.properties}});
        numbers.push_back(number);
        return static_cast<int>(regions.size());
      };
      const auto paint = [&](Offset at, int value) {
        values.at(at) = static_cast<FieldValue>(value);
        if (cells.at(at).absent == 0) return;
        // A cell with a tile only in this overlay layer gets its terrain from that tile, unless the tile is secret,
        // since the players would see the terrain.
        if (isSecret(field) || isSecret(regions[value - 1])) {
          groundless_.insert(at);
        } else {
          setTerrain(cells.at(at), terrainOf(numbers[value - 1]));
        }
      };
      fill(layer, regionFor, paint, progress);
      field.regions = std::move(regions);
    }
    field.cells = std::move(values).finish();
    field.shown = isShownInTiled(layer);
    for (int number = 2; !fieldNameRefusal(fields_, fields_.size(), field.name).empty(); ++number)
      field.name = fmt::format("{} {}", name.empty() ? "layer" : headOf(name, 200), number);
    fields_.push_back(std::move(field));
  }

  [[nodiscard]] std::optional<Offset> cellOfPixel(glm::dvec2 pixel) const {
    const std::optional<Offset> cell = grid_.cellUnder(pixel - origin_);
    if (!cell || !frame_.contains(*cell)) return std::nullopt;
    return Offset{cell->col - frame_.begin.col, cell->row - frame_.begin.row};
  }

  Markers readMarkers(const Progress& progress) {
    Markers markers;
    for (const pugi::xml_node group : objectGroups_) {
      const glm::dvec2 shift = offsetInTiled(group);
      const bool secretGroup = isSecretInTiled(group);
      for (const pugi::xml_node node : group.children("object")) {
        report(progress, 1, 1);
        const TiledObject object = objects_.read(node);
        const std::optional<Offset> cell = cellOfPixel(shift + object.middle);
        if (!cell || markers.size() == kMaxMarkers) {
          report_.note(cell ? "objects past the limit on markers, dropped" : "objects outside the map, dropped");
          continue;
        }
        Marker& marker = markers.emplace_back(markerOfObject(object, node.attribute("id").as_uint(), own_));
        marker.cell = *cell;
        // An object that is hidden in Tiled becomes a secret marker. So does one whose template or tileset is missing,
        // since that file may have hidden it. Hiding the marker layer that hexmap exported does not count, since users
        // do that just to see past it.
        const bool ourLayer = own_ && group.attribute("id").as_int() == kMarkerLayerId;
        if (!object.visible || object.lacksFile || (!ourLayer && !isShownInTiled(group)) || secretGroup)
          marker.details.secret = true;
      }
    }
    return markers;
  }

  pugi::xml_node root_;
  TiledGrid grid_;
  std::vector<std::string> warnings_;
  ImportedTilesets tiles_;
  TiledObjectReader objects_;
  ImportReport report_;
  std::vector<pugi::xml_node> layers_;
  std::vector<pugi::xml_node> terrainLayers_;
  std::vector<pugi::xml_node> objectGroups_;
  glm::dvec2 origin_{};  ///< The offset of the Tiled layer that holds the terrain, in pixels.
  /// The map that the Tiled file was exported from, without its cells, if hexmap wrote the file.
  std::optional<Map> own_;
  CellRect frame_;  ///< The rectangle of Tiled's cells that becomes the map.
  GridShape shape_;
  Properties properties_;
  Palette palette_;
  std::map<std::uint32_t, int> terrains_;
  Fields fields_;
  CellSet hidden_;
  CellSet groundless_;  ///< The cells that have a tile in a secret Tiled layer, but no terrain.
};

}  // namespace

Result<LoadedMap> readTiled(const ImportRequest& file, const Progress& progress) try {
  pugi::xml_document document;
  std::vector<std::string> warnings;
  const pugi::xml_node root = parseTiled(document, file.bytes, "map", "this", warnings);
  return TiledReader(root, file.folder, std::move(warnings)).read(progress);
} catch (const TiledError& error) {
  return std::unexpected(error.what());
}

}  // namespace hexmap
