#include "base/find.h"
#include "edit/field_edit.h"
#include "edit/marker_edit.h"
#include "edit/palette_edit.h"
#include "format/hexmap_format.h"
#include "format/json_text.h"
#include "library/calls.h"
#include "map/grid_edit.h"
#include "map/landscape.h"
#include "map/layers.h"
#include "map/members/uids.h"

using namespace hexmap;

namespace {

int fieldNamed(const Map& map, const char* name) {
  const Field* field = findIn(*map.fields, std::string_view(name), &Field::name);
  demand(field != nullptr, "there is no layer or field {}", jsonString(asUtf8(name)));
  return static_cast<int>(field - map.fields->data());
}

Colour checkedColour(std::uint32_t colour) {
  demand(colour <= 0xffffff, "{:#x} is no colour", colour);
  return rgb(colour);
}

/// Makes roads match on both sides of each hex edge after `rect` was overwritten. Missing road halves are added. If
/// `cutting` is set, roads from outside that `rect` no longer continues are removed first.
HexGrid withRoadsJoined(const HexGrid& grid, CellRect rect, bool cutting) {
  const CellSet near = cellsOnMap(grid.shape(), grown(rect, 1));
  const auto cut = [&](Offset at, HexCell& cell) {
    grid.topology().forEachNeighbour(at, [&](int direction, Offset next) {
      if (rect.contains(next) && !hasEdge(grid.at(next).roads, opposite(direction)))
        cell.roads &= static_cast<std::uint8_t>(~edgeBit(direction));
    });
  };
  return joinRoads(cutting ? changeCells(grid, near - CellSet(rect), cut) : grid, near);
}

const Marker& markerWithIndex(const Map& map, int index) {
  demand(index >= 0 && index < std::ssize(*map.markers), "there is no marker {}; the map has {}", index,
         map.markers->size());
  return (*map.markers)[index];
}

/// Parses a marker's JSON properties with the `.hexmap` reader, so that whatever a C caller sets can be saved and
/// loaded.
Properties propertiesIn(const std::string& json) {
  if (json.empty()) return {};
  demand(json.contains('{') && jsonFromTyped(json) != jsonString(json), "the properties must be a JSON object");
  const Result<Map> map = readHexmap(fmt::format(
      R"({{"format": "hexmap", "version": 2, "width": 1, "height": 1, "palette": [{{"name": "", "color": "#000000"}}], "markers": [{{"col": 0, "row": 0, "name": "", "properties": {}}}]}})",
      json));
  return valueOr(HEXMAP_BAD_ARGUMENT, map).markers->front().data.properties;
}

}  // namespace

hexmap_status hexmap_read(hexmap_map* map, const char* name, const hexmap_rect* rect, int32_t* values) {
  return guarded({map, name, rect, values}, [&] {
    const CellRect cells = rectOnMap(map->map, *rect);
    const SavedCellLayer* layer = findIn(kStoredLayers, std::string_view(name), &SavedCellLayer::name);
    const Field* field = layer != nullptr ? nullptr : &(*map->map.fields)[fieldNamed(map->map, name)];
    forEachIn(cells, [&](Offset at) { *values++ = layer != nullptr ? layer->at(map->map, at) : field->at(at); });
  });
}

hexmap_status hexmap_write(hexmap_map* map, const char* name, const hexmap_rect* rect, const int32_t* values) {
  return guarded({map, name, rect, values}, [&] {
    Map& held = map->map;
    const CellRect cells = rectOnMap(held, *rect);
    const auto valueAt = [&](Offset at, int least, int greatest) {
      const int value = values[((at.row - rect->row) * rect->width) + at.col - rect->col];
      demand(value >= least && value <= greatest, "{} at {},{} must be from {} to {}, not {}", name, at.col, at.row,
             least, greatest, value);
      return value;
    };
    if (const CellLayer* layer = findIn(kLayers, std::string_view(name), &CellLayer::name)) {
      const int greatest = layer->name == "terrain" ? static_cast<int>(held.palette->size()) - 1 : layer->max;
      const HexGrid grid = changeCells(held.grid, CellSet(cells), [&](Offset at, HexCell& cell) {
        layer->set(cell, valueAt(at, layer->min, greatest));
      });
      held.grid = withRoadsJoined(grid, cells, layer->name == "roads");
      return;
    }
    if (name == kFogLayer.name) {
      held.fog = Fog(changeCells(held.fog.cells(held.grid.shape()), CellSet(cells), [&](Offset at, FieldValue& cell) {
        cell = static_cast<FieldValue>(valueAt(at, kFogLayer.min, kFogLayer.max));
      }));
      return;
    }
    const int index = fieldNamed(held, name);
    Field field = (*held.fields)[index];
    field.cells = changeCells(field.cells, CellSet(cells), [&](Offset at, FieldValue& cell) {
      cell = static_cast<FieldValue>(valueAt(at, field.least(), field.greatest()));
    });
    held = replaceField(held, index, std::move(field));
  });
}

hexmap_status hexmap_add_field(hexmap_map* map, const char* name,
                               int32_t of_regions) {  // NOLINT(readability-identifier-naming)
  return guarded({map, name}, [&] {
    const std::string_view refusal = fieldNameRefusal(*map->map.fields, map->map.fields->size(), checkedText(name));
    demand(refusal.empty(), "{}", refusal);
    map->map =
        valueOr(HEXMAP_REFUSED, addField(map->map, {name, of_regions != 0 ? FieldKind::kRegions : FieldKind::kNumber}));
  });
}

hexmap_status hexmap_add_region(hexmap_map* map, const char* field, const char* name, uint32_t color, int32_t* value) {
  return guarded({map, field, name, value}, [&] {
    const int index = fieldNamed(map->map, field);
    const Field before = (*map->map.fields)[index];
    demand(!before.numeric(), "{} is a field of numbers", jsonString(before.name));
    map->map = replaceRegion(valueOr(HEXMAP_REFUSED, addRegion(map->map, index)), index, before.greatest(),
                             {checkedText(name), checkedColour(color)});
    *value = before.greatest() + 1;
  });
}

hexmap_status hexmap_add_terrain(hexmap_map* map, const char* name, uint32_t color, int32_t* value) {
  return guarded({map, name, value}, [&] {
    map->map = valueOr(HEXMAP_REFUSED, addEntry(map->map, {checkedText(name), checkedColour(color)}));
    *value = static_cast<int>(map->map.palette->size()) - 1;
  });
}

hexmap_status hexmap_get_marker(hexmap_map* map, int32_t index, hexmap_marker* marker) {
  return guarded({map, marker}, [&] {
    const Marker& held = markerWithIndex(map->map, index);
    *marker = {plainCell(held.cell),      isSecret(held) ? 1 : 0,
               held.name.c_str(),         held.details.icon.c_str(),
               held.details.note.c_str(), answered(*map, jsonObject(held.data.properties)).c_str()};
  });
}

hexmap_status hexmap_set_marker(hexmap_map* map, int32_t index, const hexmap_marker* marker) {
  return guarded({map, marker}, [&] {
    const bool adding = index == std::ssize(*map->map.markers);
    Marker changed = adding ? Marker() : markerWithIndex(map->map, index);
    changed.cell = rectOnMap(map->map, {marker->cell.col, marker->cell.row, 1, 1}).begin;
    changed.name = checkedText(marker->name);
    changed.details.icon = checkedText(marker->icon);
    changed.details.note = checkedText(marker->note);
    changed.data.properties = propertiesIn(checkedText(marker->properties));
    if (isSecret(changed) != (marker->secret != 0)) setSecret(changed, marker->secret != 0);
    map->map =
        adding ? valueOr(HEXMAP_REFUSED, addMarkers(map->map, {changed})) : replaceMarker(map->map, index, changed);
  });
}

hexmap_status hexmap_get_marker_uid(hexmap_map* map, int32_t index, const char** uid) {
  return guarded({map, uid}, [&] {
    if (markerWithIndex(map->map, index).uid.empty()) map->map = withUids(map->map);
    *uid = markerWithIndex(map->map, index).uid.text.c_str();
  });
}

hexmap_status hexmap_find_marker(hexmap_map* map, const char* uid, int32_t* index) {
  return guarded({map, uid, index}, [&] {
    const std::optional<int> found = map->map.markers->indexOf({uid});
    if (found) *index = *found;
    return found.has_value();
  });
}

hexmap_status hexmap_remove_marker(hexmap_map* map, int32_t index) {
  return guarded({map}, [&] {
    markerWithIndex(map->map, index);
    map->map = deleteMarkers(map->map, std::array{index});
  });
}
