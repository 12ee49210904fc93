#pragma once

#include "format/json_text.h"
#include "map/aids.h"
#include "map/colour.h"
#include "map/game/field.h"
#include "map/map.h"
#include "team/remark.h"

namespace hexmap {

// The items of a map's lists: how each is recognised in another version, and the parts in which it can differ.

/// Two items are the same one if a key of theirs is. The earlier keys are tried first, and an empty one matches
/// nothing. The second also tells when two people have added the same.
using ItemKeys = std::array<std::string, 4>;

ItemKeys keysOf(const PaletteEntry& entry);
ItemKeys keysOf(const Region& region);
ItemKeys keysOf(const Field& field);
ItemKeys keysOf(const Marker& marker);
inline ItemKeys keysOf(const SavedView& view) { return {"", "=" + view.name}; }
inline ItemKeys keysOf(const Property& property) { return {"", "=" + property.key}; }

/// For each of `side`, its index in `base`, or -1. The later two keys count only where they fit a single item.
std::vector<int> matchKeys(const std::vector<ItemKeys>& side, const std::vector<ItemKeys>& base);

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

/// Whether those that were in the base are still in its order.
bool keepsOrder(std::vector<int> matches);

// As a message calls it: `the terrain "sand"`.
std::string titleOf(const PaletteEntry& entry);
std::string titleOf(const Region& region);
std::string titleOf(const Field& field);
std::string titleOf(const Marker& marker);
std::string titleOf(const SavedView& view);
std::string titleOf(const Property& property);

template <class Item>
std::optional<Offset> whereIs(const Item& item) {
  if constexpr (std::is_same_v<Item, Marker>) return item.cell;
  return std::nullopt;
}

/// Calls `visit(name, member...)` for each part of that kind of item but its `data`, its cells and its lists. The
/// pointers to members lead to it one after another.
template <class Item, class Visit>
void forEachPart(const Visit& visit) {
  if constexpr (requires { &Item::name; }) visit("name", &Item::name);
  if constexpr (requires { &Item::colour; }) visit("colour", &Item::colour);
  if constexpr (requires { &Item::secret; }) visit("secrecy", &Item::secret);
  if constexpr (std::is_same_v<Item, PaletteEntry>) {
    visit("material", &Item::material);
    visit("colour without the theme", &Item::ownColour);
  } else if constexpr (std::is_same_v<Item, Region>) {
    visit("note", &Item::note);
  } else if constexpr (std::is_same_v<Item, Field>) {
    visit("visibility", &Item::shown);
  } else if constexpr (std::is_same_v<Item, SavedView>) {
    visit("camera", &Item::camera);
  } else if constexpr (std::is_same_v<Item, Property>) {
    visit("value", &Item::json);
  } else if constexpr (std::is_same_v<Item, Aids>) {
    visit("traced picture", &Item::underlay);
  } else if constexpr (std::is_same_v<Item, Marker>) {
    visit("hex", &Item::cell);
    visit("icon", &Item::details, &MarkerDetails::icon);
    visit("colour", &Item::details, &MarkerDetails::colour);
    visit("note", &Item::details, &MarkerDetails::note);
    visit("secrecy", &Item::details, &MarkerDetails::secret);
    visit("lettering", &Item::details, &MarkerDetails::lettering);
    visit("model", &Item::details, &MarkerDetails::model);
    visit("turn", &Item::details, &MarkerDetails::turn);
    visit("size", &Item::details, &MarkerDetails::scale);
  } else if constexpr (std::is_same_v<Item, Map>) {
    visit("radius", &Item::style, &Style::radius);
    visit("height of a level", &Item::style, &Style::elevationStep);
    visit("size of the tops", &Item::style, &Style::solidFactor);
    visit("terraces", &Item::style, &Style::terracesPerSlope);
    visit("irregularity", &Item::style, &Style::irregularity);
    visit("seed", &Item::style, &Style::seed);
    for (const RuleRow& row : kRuleRows) visit(fmt::format("rule \"{}\"", row.key), &Item::rules, row.value);
    visit("rule \"water\"", &Item::rules, &Rules::water);
    visit("scale", &Item::scale);
    visit("numbering", &Item::numbering);
    visit("theme", &Item::look, &Look::theme);
    visit("plain style", &Item::look, &Look::plain);
    visit("sun", &Item::look, &Look::sun);
    visit("time of day", &Item::look, &Look::hour);
    visit("blur", &Item::look, &Look::blur);
  }
}

template <class Item>
const UserData& userDataOf(const Item& item) {
  if constexpr (requires { *item.data; }) {
    return *item.data;
  } else {
    return item.data;
  }
}

/// A part's value for a message; empty if it has no short form.
template <class Value>
std::string shortForm(const Value& value) {
  if constexpr (std::is_same_v<Value, std::string>) return jsonString(headOf(value, 60));
  if constexpr (std::is_same_v<Value, Colour>) return formatColour(value);
  if constexpr (std::is_same_v<Value, Offset>) return fmt::format("{},{}", value.col, value.row);
  if constexpr (std::is_arithmetic_v<Value>) return fmt::format("{}", value);
  return {};
}

}  // namespace hexmap
