#include <cstring>
#include <iterator>

#include <fmt/format.h>

#include "format/aids_format.h"
#include "format/cell_rows.h"
#include "format/hexmap_format.h"
#include "format/json_text.h"
#include "format/look_format.h"
#include "hex/shapes.h"
#include "map/chunk_tree.h"
#include "map/layers.h"
#include "map/version.h"

namespace hexmap {
namespace {

/// Each after `separator`.
std::string joined(const Properties& members, std::string_view separator = ", ") {
  std::string text;
  for (const Property& member : members)
    text += fmt::format("{}{}: {}", separator, jsonString(member.key), member.json);
  return text;
}

/// The members that follow ours in an object, each after `separator`.
std::string userMembers(const UserData& data, std::string_view separator) {
  return (data.properties.empty() ? "" : fmt::format("{}\"properties\": {}", separator, jsonObject(data.properties))) +
         joined(data.unknownKeys, separator);
}

/// A row of any chunk tree.
template <class Grid, class Get>
void fillRow(const Grid& grid, Offset first, std::span<int> values, const Get& get) {
  const auto* cell = &grid.at(first);
  for (int i = 0; i < std::ssize(values); ++i, ++cell) {
    if ((first.col + i) % kChunkSide == 0) cell = &grid.at({first.col + i, first.row});
    values[i] = get(*cell);
  }
}

void writeField(const Field& field, CellRect region, const Sink& sink, const Progress& progress) {
  sink(fmt::format(R"({{"name": {}, "kind": "{}")", jsonString(field.name),
                   kFieldKindNames[static_cast<std::size_t>(field.kind)]));
  if (field.colour != Field::kUsualColour) sink(fmt::format(R"(, "color": "{}")", formatColour(field.colour)));
  if (field.secret) sink(R"(, "secret": true)");
  if (!field.shown) sink(R"(, "shown": false)");
  sink(userMembers(*field.data, ", "));
  for (const Region& each : *field.regions) {
    sink(fmt::format(R"({}{{"name": {}, "color": "{}"{}{}}})",
                     &each == field.regions->data() ? ", \"regions\": [\n      " : ",\n      ", jsonString(each.name),
                     formatColour(each.colour), joined(membersOf({.note = each.note, .secret = each.secret})),
                     userMembers(each.data, ", ")));
  }
  if (!field.regions->empty()) sink("\n    ]");
  if (const FieldExtent& extent = field.cells.extent(); !region.empty() && !extent.blank()) {
    const auto fill = [&](int row, std::span<int> values) {
      fillRow(field.cells, {region.begin.col, row}, values, [&](FieldValue value) { return field.numberOf(value); });
    };
    sink(R"(, "cells": )");
    writeRows(region, field.numeric() ? extent.low : 0, field.numeric() ? +extent.high : +extent.lastRegion, fill, sink,
              progress);
  }
  sink("}");
}

/// One item a line.
template <class Item, class Format>
void writeList(const Sink& sink, std::string_view key, const std::vector<Item>& items, const Format& format) {
  sink(fmt::format(",\n  \"{}\": [", key));
  for (const Item& item : items) {
    sink(fmt::format("{}\n    {{{}{}}}", &item == items.data() ? "" : ",", format(item), userMembers(item.data, ", ")));
  }
  sink("\n  ]");
}

void writeLayers(const Map& map, const Sink& sink, const Progress& progress) {
  std::vector<StoredLayer> layers;
  std::ranges::copy_if(kStoredLayers, std::back_inserter(layers), [&](const StoredLayer& layer) {
    return layer.name == "terrain" || layer.name == "elevation" || layer.bitsIn(map) != 0;
  });
  for (std::size_t i = 0; i < layers.size(); ++i) {
    sink(fmt::format("{}\n    \"{}\": ", i == 0 ? ",\n  \"layers\": {" : ",", layers[i].name));
    writeLayerRows(map, layers[i], map.grid.bounds(), sink,
                   [&](double share) { report(progress, static_cast<double>(i) + share, layers.size()); });
  }
  sink("\n  }");
}

void writeDocument(Map map, bool withCells, const Sink& sink, const Progress& progress) {
  moveOwnKeys(map);
  const GridShape& shape = map.grid.shape();
  const Style& style = map.style;
  sink(fmt::format(
      R"({{
  "format": "hexmap",
  "version": {},
  "width": {},
  "height": {},
  "orientation": "{}",
  "stagger": "{}",
  "style": {{"radius": {}, "elevationStep": {}, "solidFactor": {}, "terracesPerSlope": {}, "irregularity": {}, "seed": {}{}}})",
      formatVersionOf(map), shape.width, shape.height, nameOf(shape.layout.orientation), nameOf(shape.layout.stagger),
      style.radius, style.elevationStep, style.solidFactor, style.terracesPerSlope, style.irregularity + 0.0,
      style.seed,
      style.origin == Offset{} ? "" : fmt::format(R"(, "origin": [{}, {}])", style.origin.col, style.origin.row)));
  sink(joined(gameMembersOf(map, shape.bounds()), ",\n  "));
  sink(joined(membersOf(map.look), ",\n  "));
  sink(joined(membersOf(*map.aids), ",\n  "));
  writeList(sink, "palette", *map.palette, [](const PaletteEntry& entry) {
    Properties dress;
    if (!entry.material.empty()) dress.push_back({"material", jsonString(entry.material)});
    if (entry.ownColour) dress.push_back({"ownColor", jsonString(formatColour(*entry.ownColour))});
    return fmt::format(R"("name": {}, "color": "{}"{})", jsonString(entry.name), formatColour(entry.colour),
                       joined(dress));
  });

  const int parts = map.fields->empty() ? 1 : 2;
  if (withCells) writeLayers(map, sink, [&](double share) { report(progress, share, parts); });
  if (!map.fields->empty()) {
    sink(",\n  \"fields\": ");
    writeFields(*map.fields, withCells ? shape.bounds() : CellRect{}, sink,
                [&](double share) { report(progress, 1 + share, parts); });
  }

  if (!map.markers->empty()) {
    writeList(sink, "markers", *map.markers, [](const Marker& marker) {
      return fmt::format(R"("col": {}, "row": {}, "name": {}{})", marker.cell.col, marker.cell.row,
                         jsonString(marker.name), joined(membersOf(marker.details)));
    });
  }
  sink(userMembers(*map.data, ",\n  "));
  sink("\n}\n");
}

}  // namespace

void writeHexmap(const Map& map, const Sink& sink, const Progress& progress) {
  writeDocument(map, true, sink, progress);
}

void writeHexmapWithoutCells(const Map& map, const Sink& sink) { writeDocument(map, false, sink, {}); }

Properties membersOf(const MarkerDetails& details) {
  Properties members;
  if (!details.icon.empty()) members.push_back({"icon", jsonString(details.icon)});
  if (details.colour) members.push_back({"color", jsonString(formatColour(*details.colour))});
  if (const std::optional<Lettering>& lettering = details.lettering) {
    members.push_back(
        {"lettering", fmt::format(R"({{"style": "{}", "size": {}}})",
                                  kLetterStyleNames[static_cast<std::size_t>(lettering->style)], lettering->size)});
  }
  if (!details.model.empty()) members.push_back({"model", jsonString(details.model)});
  if (details.turn != 0) members.push_back({"turn", numberJson(details.turn)});
  if (details.scale != 1) members.push_back({"scale", numberJson(details.scale)});
  if (details.secret) members.push_back({"secret", "true"});
  if (!details.note.empty()) members.push_back({"note", jsonString(details.note)});
  return members;
}

Properties gameMembersOf(const Map& map, CellRect region) {
  Properties rules;
  for (const RuleRow& row : kRuleRows) {
    if (map.rules.*row.value != Rules().*row.value)
      rules.push_back({std::string(row.key), numberJson(map.rules.*row.value)});
  }
  if (map.rules.water) rules.push_back({"water", numberJson(*map.rules.water)});

  Properties members;
  if (map.grid.shape().wrap && region.width() == map.grid.shape().width) members.push_back({"wrap", "true"});
  if (map.numbering != Numbering::kFromZero)
    members.push_back({"numbering", jsonString(kNumberingNames[static_cast<std::size_t>(map.numbering)])});
  if (map.scale != MapScale{})
    members.push_back(
        {"scale", jsonObject({{"hex", numberJson(map.scale.hex)}, {"unit", jsonString(map.scale.unit)}})});
  if (!rules.empty()) members.push_back({"rules", jsonObject(rules)});
  return members;
}

void writeLayerRows(const Map& map, const StoredLayer& layer, CellRect region, const Sink& sink,
                    const Progress& progress) {
  const FieldCells fog = map.fog.cells(map.grid.shape());
  const auto fill = [&](int row, std::span<int> values) {
    const Offset first{region.begin.col, row};
    layer.land != nullptr ? fillRow(map.grid, first, values, layer.land->get)
                          : fillRow(fog, first, values, std::identity());
  };
  writeRows(region, layer.min, layer.max, fill, sink, progress);
}

void writeFields(const Fields& fields, CellRect region, const Sink& sink, const Progress& progress) {
  sink("[");
  for (std::size_t i = 0; i < fields.size(); ++i) {
    sink(i == 0 ? "\n    " : ",\n    ");
    writeField(fields[i], region, sink,
               [&](double share) { report(progress, static_cast<double>(i) + share, fields.size()); });
  }
  sink("\n  ]");
}

}  // namespace hexmap
