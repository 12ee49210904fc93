#include "team/items.h"

#include "base/hash.h"
#include "format/hexmap_format.h"

namespace hexmap {
namespace {

ItemKeys keysOfColoured(const std::string& name, Colour colour) {
  return {"", formatColour(colour) + name, name, formatColour(colour)};
}

std::string titled(std::string_view kind, std::string_view name) {
  return fmt::format("the {} {}", kind, jsonString(headOf(name, 60)));
}

}  // namespace

ItemKeys keysOf(const PaletteEntry& entry) { return keysOfColoured(entry.name, entry.colour); }
ItemKeys keysOf(const Region& region) { return keysOfColoured(region.name, region.colour); }

ItemKeys keysOf(const Field& field) {
  // One that was only renamed has the same cells.
  std::uint32_t cells = 0;
  forEachIn(paintedChunks(field.cells),
            [&](Offset at) { cells += field.cells.at(at) == 0 ? 0 : hashOf(at.col, at.row, field.cells.at(at)); });
  return {"", fmt::format("{}{}", field.numeric(), field.name),
          cells == 0 ? "" : fmt::format("{}{}", field.numeric(), cells)};
}

ItemKeys keysOf(const Marker& marker) {
  const std::string cell = shortForm(marker.cell);
  const std::string named = fmt::format("{} {} {}", cell, jsonString(marker.name), marker.details.model);
  return {named + jsonObject(membersOf(marker.details)) + jsonObject(marker.data.properties), named, marker.name, cell};
}

std::vector<int> matchKeys(const std::vector<ItemKeys>& side, const std::vector<ItemKeys>& base) {
  std::vector<int> matches(side.size(), -1);
  std::vector<bool> taken(base.size());
  for (std::size_t key = 0; key < ItemKeys().size(); ++key) {
    std::map<std::string_view, std::array<std::vector<int>, 2>> alike;
    for (int i = 0; i < std::ssize(side); ++i) {
      if (matches[i] < 0) alike[side[i][key]][0].push_back(i);
    }
    for (int i = 0; i < std::ssize(base); ++i) {
      if (!taken[i]) alike[base[i][key]][1].push_back(i);
    }
    alike.erase("");
    for (const auto& [text, lists] : alike) {
      const auto& [own, old] = lists;
      if (key >= 2 && own.size() + old.size() > 2) continue;
      for (std::size_t i = 0; i < std::min(own.size(), old.size()); ++i) taken[matches[own[i]] = old[i]] = true;
    }
  }
  return matches;
}

bool keepsOrder(std::vector<int> matches) {
  std::erase(matches, -1);
  return std::ranges::is_sorted(matches);
}

std::string titleOf(const PaletteEntry& entry) { return titled("terrain", entry.name); }
std::string titleOf(const Region& region) { return titled("region", region.name); }
std::string titleOf(const Field& field) { return titled("field", field.name); }
std::string titleOf(const Marker& marker) {
  return isBareModel(marker) ? titled("model", marker.details.model) : titled("place", marker.name);
}
std::string titleOf(const SavedView& view) { return titled("view", view.name); }
std::string titleOf(const Property& property) { return titled("property", property.key); }

}  // namespace hexmap
