#include <iterator>

#include "format/cell_rows.h"
#include "format/conflicts.h"
#include "format/hexmap_format.h"
#include "format/member_writer.h"
#include "map/members/uids.h"

namespace hexmap {
namespace {

/// Writes top-level keys of the map, each on a line of its own.
void writeTopMembers(const Properties& members, const ByteSink& sink) {
  for (const Property& member : members) {
    sink(",\n  " + jsonString(member.key) + ": ");
    sink(member.json);
  }
}

/// Fills `values` from one row of a grid, starting at the cell `first` and going east.
template <class Grid, class Get>
void fillRow(const Grid& grid, Offset first, std::span<int> values, const Get& get) {
  const auto* cell = &grid.at(first);
  for (int i = 0; i < std::ssize(values); ++i, ++cell) {
    if ((first.col + i) % kChunkSide == 0) cell = &grid.at({first.col + i, first.row});
    values[i] = get(*cell);
  }
}

void writeField(const Field& field, CellRect region, const ByteSink& sink, const Progress& progress) {
  // A data field's per-hex values are inserted into its JSON object, before the closing brace.
  const std::string object = jsonOf(field, {}, 2);
  sink(std::string_view(object).substr(0, object.size() - 1));
  if (const FieldSummary& extent = field.cells.extent(); !region.empty() && !extent.blank()) {
    const auto fill = [&](int row, std::span<int> values) {
      fillRow(field.cells, {region.begin.col, row}, values, [&](FieldValue value) { return field.numberOf(value); });
    };
    sink(R"(, "cells": )");
    writeRows(region, field.numeric() ? extent.low : 0, field.numeric() ? +extent.high : +extent.lastRegion, fill, sink,
              progress);
  }
  sink("}");
}

void writeLayers(const Map& map, const ByteSink& sink, const Progress& progress) {
  std::vector<SavedCellLayer> layers;
  std::ranges::copy_if(kStoredLayers, std::back_inserter(layers), [&](const SavedCellLayer& layer) {
    return layer.name == "terrain" || layer.name == "elevation" || layer.bitsIn(map) != 0;
  });
  for (std::size_t i = 0; i < layers.size(); ++i) {
    sink(fmt::format("{}\n    \"{}\": ", i == 0 ? ",\n  \"layers\": {" : ",", layers[i].name));
    writeLayerRows(map, layers[i], map.grid.bounds(), sink,
                   [&](double share) { report(progress, static_cast<double>(i) + share, layers.size()); });
  }
  sink("\n  }");
}

void writeDocument(const Map& whole, bool withCells, const ByteSink& sink, const Progress& progress) {
  const Map map = withUids(withConflictsAsProperty(whole));
  const GridShape& shape = map.grid.shape();
  sink("{\n  \"format\": \"hexmap\"");
  writeTopMembers({{"version", std::to_string(kNewestFormat)},
                   {"width", std::to_string(shape.width)},
                   {"height", std::to_string(shape.height)},
                   {"orientation", jsonString(nameOf(shape.layout.orientation))},
                   {"stagger", jsonString(nameOf(shape.layout.stagger))}},
                  sink);

  const double shareOfLayers = map.fields->empty() ? 1 : 0.5;
  forEachMember<Map>([&]<class Value>(const Member<Map, Value>& row) {
    if constexpr (std::same_as<Value, HexGrid>) {
      if (withCells) writeLayers(map, sink, partOf(progress, 0, shareOfLayers));
    } else if constexpr (std::same_as<Value, Shared<Fields>>) {
      if (map.fields->empty()) return;
      sink(",\n  \"fields\": ");
      writeFields(*map.fields, withCells ? shape.bounds() : CellRect{}, sink, partOf(progress, shareOfLayers, 1));
    } else {
      Properties members;
      addMember(map, row, members);
      if (std::same_as<Value, GeometryStyle> && shape.wrap) members.push_back({"wrap", "true"});
      writeTopMembers(members, sink);
    }
  });
  sink("\n}\n");
}

}  // namespace

void writeHexmap(const Map& map, const ByteSink& sink, const Progress& progress) {
  writeDocument(map, true, sink, progress);
}

void writeHexmapWithoutCells(const Map& map, const ByteSink& sink) { writeDocument(map, false, sink, {}); }

Properties membersOf(const MarkerDetails& details) {
  Properties members;
  addMembers(details, members, 1);
  return members;
}

Properties gameMembersOf(const Map& map, CellRect region) {
  Properties members;
  if (map.grid.shape().wrap && region.width() == map.grid.shape().width) members.push_back({"wrap", "true"});
  forEachMember<Map>([&]<class Value>(const Member<Map, Value>& row) {
    if constexpr (std::same_as<Value, HexNumbering> || std::same_as<Value, MapScale> || std::same_as<Value, GameRules>)
      addMember(map, row, members);
  });
  return members;
}

void writeLayerRows(const Map& map, const SavedCellLayer& layer, CellRect region, const ByteSink& sink,
                    const Progress& progress) {
  const FieldCells fog = map.fog.cells(map.grid.shape());
  const auto fill = [&](int row, std::span<int> values) {
    const Offset first{region.begin.col, row};
    layer.land != nullptr ? fillRow(map.grid, first, values, layer.land->get)
                          : fillRow(fog, first, values, std::identity());
  };
  writeRows(region, layer.min, layer.max, fill, sink, progress);
}

void writeFields(const Fields& fields, CellRect region, const ByteSink& sink, const Progress& progress) {
  sink("[");
  for (std::size_t i = 0; i < fields.size(); ++i) {
    sink(i == 0 ? "\n    " : ",\n    ");
    writeField(fields[i], region, sink,
               [&](double share) { report(progress, static_cast<double>(i) + share, fields.size()); });
  }
  sink("\n  ]");
}

}  // namespace hexmap
