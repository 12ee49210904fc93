#include "team/items.h"

#include "base/hash.h"
#include "base/text.h"
#include "format/hexmap_format.h"
#include "map/members/uids.h"

namespace hexmap {
namespace {

ItemMatchKeys keysOfColoured(const auto& item) {
  return {item.uid.text, "", formatColour(item.colour) + item.name, item.name, formatColour(item.colour)};
}

}  // namespace

ItemMatchKeys keysOf(const PaletteEntry& entry) { return keysOfColoured(entry); }
ItemMatchKeys keysOf(const Region& region) { return keysOfColoured(region); }

ItemMatchKeys keysOf(const Field& field) {
  // A hash of a data field's cell values lets a merge recognise a field that was only renamed.
  std::uint32_t cells = 0;
  forEachIn(paintedChunks(field.cells),
            [&](Offset at) { cells += field.cells.at(at) == 0 ? 0 : hashOf(at.col, at.row, field.cells.at(at)); });
  // A numeric data field never matches a field of regions in another version of the map, even if they share a uid.
  return {field.uid.empty() || !field.numeric() ? field.uid.text : field.uid.text + "#", "",
          fmt::format("{}{}", field.numeric(), field.name),
          cells == 0 ? "" : fmt::format("{}{}", field.numeric(), cells)};
}

ItemMatchKeys keysOf(const Marker& marker) {
  const std::string cell = shortForm(marker.cell);
  const std::string named = fmt::format("{} {} {}", cell, jsonString(marker.name), marker.details.model);
  return {marker.uid.text, named + jsonObject(membersOf(marker.details)) + jsonObject(marker.data.properties), named,
          marker.name, cell};
}

std::string shortForm(const std::string& text) {
  constexpr std::size_t kLongest = 60;
  return jsonString(headOf(text, kLongest));
}

std::string shortForm(Offset cell) { return fmt::format("{},{}", cell.col, cell.row); }

std::vector<int> matchKeys(const std::vector<ItemMatchKeys>& side, const std::vector<ItemMatchKeys>& other) {
  constexpr std::size_t kFirstWeakKey = 3;
  std::vector<int> matches(side.size(), -1);
  std::vector<bool> taken(other.size());
  for (std::size_t key = 0; key < ItemMatchKeys().size(); ++key) {
    std::map<std::string_view, std::array<std::vector<int>, 2>> alike;
    for (int i = 0; i < std::ssize(side); ++i) {
      if (matches[i] < 0) alike[side[i][key]][0].push_back(i);
    }
    for (int i = 0; i < std::ssize(other); ++i) {
      if (!taken[i]) alike[other[i][key]][1].push_back(i);
    }
    alike.erase("");
    for (const auto& [text, lists] : alike) {
      const auto& [own, old] = lists;
      if (key >= kFirstWeakKey && own.size() + old.size() > 2) continue;
      for (std::size_t i = 0; i < std::min(own.size(), old.size()); ++i) taken[matches[own[i]] = old[i]] = true;
    }
  }
  return matches;
}

std::vector<int> matchToBase(std::vector<ItemMatchKeys> side, const std::vector<ItemMatchKeys>& base) {
  for (ItemMatchKeys& keys : side) {
    if (!isDerived({keys[0].substr(0, keys[0].rfind('#'))})) keys = {keys[0]};
  }
  return matchKeys(side, base);
}

bool keepsOrder(std::vector<int> matches) {
  std::erase(matches, -1);
  return std::ranges::is_sorted(matches);
}

}  // namespace hexmap
