#pragma once

#include "format/json_text.h"
#include "map/members/description.h"
#include "team/hex_patches.h"

// How the items of a map's lists are recognised in another version of the map, and how messages name them.

namespace hexmap {

/// The strings by which a list item, such as a marker, is recognised in another version of the map. Two items match if
/// they have the same non-empty string at the same index. The indices are tried in order:
/// - 0 is the item's uid. The others serve files without uids.
/// - 1 is the item's whole content.
/// - 2 is a short description, by which items that two people both added count as one.
/// - 3 and 4 are weak clues, such as the name alone, which count only if they fit a single item.
using ItemMatchKeys = std::array<std::string, 5>;

ItemMatchKeys keysOf(const PaletteEntry& entry);
ItemMatchKeys keysOf(const Region& region);
ItemMatchKeys keysOf(const Field& field);
ItemMatchKeys keysOf(const Marker& marker);
inline ItemMatchKeys keysOf(const Property& property) { return {"=" + property.key}; }

std::string shortForm(const std::string& text);
std::string shortForm(Offset cell);
inline std::string shortForm(Colour colour) { return formatColour(colour); }

/// Formats a value for a merge or diff message. Returns an empty string for a type that has no brief text form.
template <class Value>
std::string shortForm(const Value& value) {
  if constexpr (std::is_arithmetic_v<Value>) return fmt::format("{}", value);
  return {};
}

/// Returns a set with the one hex on which a list item stands, or an empty set for an item that has no position.
template <class Item>
CellSet hexOf(const Item& item) {
  if constexpr (requires { Offset(item.cell); }) return CellSet(rectOf(item.cell));
  return {};
}

template <class Item>
ItemMatchKeys keysOf(const Item& item) {
  const std::string hex = hexOf(item).empty() ? "" : shortForm(firstOf(hexOf(item)));
  return {item.uid.text, "", hex + "=" + item.name, item.name};
}

template <class Item>
std::vector<ItemMatchKeys> allKeysOf(const std::vector<Item>& items, const Progress& progress = {}) {
  std::vector<ItemMatchKeys> keys;
  keys.reserve(items.size());
  for (const Item& item : items) {
    report(progress, keys.size(), items.size());
    keys.push_back(keysOf(item));
  }
  return keys;
}

/// Matches up two versions of a list. For each item of `side`, returns the index of an item of `other` that shares one
/// of its `ItemMatchKeys`, or -1.
std::vector<int> matchKeys(const std::vector<ItemMatchKeys>& side, const std::vector<ItemMatchKeys>& other);

/// For each item of the edited list `side`, returns the index of the same item in the older list `base`, or -1 if it is
/// new. An item that got a random uid in the editor is matched by that uid alone.
std::vector<int> matchToBase(std::vector<ItemMatchKeys> side, const std::vector<ItemMatchKeys>& base);

/// Whether an edited list keeps its old items in their old order. `matches` has each item's old index, or -1 if it is
/// new.
bool keepsOrder(std::vector<int> matches);

/// Returns a list item's name for messages, such as `the terrain "sand"`. `kind` is the noun, such as "terrain".
template <class Item>
std::string titleOf(std::string_view kind, const Item& item) {
  if constexpr (std::same_as<Item, Marker>) {
    if (isBareModel(item)) return "the model " + shortForm(item.details.model);
  }
  if constexpr (std::same_as<Item, Property>) {
    return "the property " + shortForm(item.key);
  } else {
    return fmt::format("the {} {}", kind, shortForm(item.name));
  }
}

/// Returns the name that identifies a struct member in `TheirConflictValue::path`. It is empty for a nested struct
/// whose members are addressed as if they were its parent's.
constexpr std::string_view pathStepOf(const StructMemberInfo& row) { return row.key.empty() ? row.label : row.key; }

}  // namespace hexmap
