#pragma once

#include "format/json_text.h"
#include "map/members/description.h"
#include "team/hex_patches.h"

// How the items of a map's lists are recognised in another version of the map, and how messages name them.

namespace hexmap {

/// Two items are the same one if they have the same text at some index. An empty text matches nothing.
///
/// The first is the uid. The others recognise items from files without uids, and are tried in order: all that the item
/// holds; the description by which two people's additions count as one; and two weak signs, such as the name alone,
/// which count only where they fit a single item.
using ItemKeys = std::array<std::string, 5>;

ItemKeys keysOf(const PaletteEntry& entry);
ItemKeys keysOf(const Region& region);
ItemKeys keysOf(const Field& field);
ItemKeys keysOf(const Marker& marker);
inline ItemKeys keysOf(const Property& property) { return {"=" + property.key}; }

std::string shortForm(const std::string& text);
std::string shortForm(Offset cell);
inline std::string shortForm(Colour colour) { return formatColour(colour); }

/// A value as a message shows it. It is empty if the value has no short form.
template <class Value>
std::string shortForm(const Value& value) {
  if constexpr (std::is_arithmetic_v<Value>) return fmt::format("{}", value);
  return {};
}

/// The hex that an item stands on, as a set, which is empty for an item that has none.
template <class Item>
CellSet hexOf(const Item& item) {
  if constexpr (requires { Offset(item.cell); }) return CellSet(rectOf(item.cell));
  return {};
}

template <class Item>
ItemKeys keysOf(const Item& item) {
  const std::string hex = hexOf(item).empty() ? "" : shortForm(firstOf(hexOf(item)));
  return {item.uid.text, "", hex + "=" + item.name, item.name};
}

template <class Item>
std::vector<ItemKeys> allKeysOf(const std::vector<Item>& items, const Progress& progress = {}) {
  std::vector<ItemKeys> keys;
  keys.reserve(items.size());
  for (const Item& item : items) {
    report(progress, keys.size(), items.size());
    keys.push_back(keysOf(item));
  }
  return keys;
}

/// For each item in `side`, finds the index of an item in `other` that shares one of its keys, or -1.
std::vector<int> matchKeys(const std::vector<ItemKeys>& side, const std::vector<ItemKeys>& other);

/// For each of `side`, the index of the same item in the older list `base`, or -1 if it is new. An item that got its
/// uid in the editor is recognised by that uid alone.
std::vector<int> matchToBase(std::vector<ItemKeys> side, const std::vector<ItemKeys>& base);

/// Whether the items that were in the base are still in the order that they had there.
bool keepsOrder(std::vector<int> matches);

/// An item as a message names it, such as `the terrain "sand"`. `kind` is the label of its list.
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

/// The name of a member in the path of a `TheirValue`. It is empty for a struct whose members count as its owner's.
constexpr std::string_view pathStepOf(const MemberInfo& row) { return row.key.empty() ? row.label : row.key; }

}  // namespace hexmap
