#include "text/map_icons.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numbers>
#include <ranges>
#include <utility>

#include "base/find.h"
#include "base/numbers.h"
#include "base/text.h"

namespace hexmap {
namespace {

constexpr Colour kSettled = rgb(0x2f4a7a);
constexpr Colour kAncient = rgb(0x6b5b45);
constexpr Colour kWild = rgb(0x2f6a48);
constexpr Colour kDanger = rgb(0x9b2226);
constexpr Colour kWealth = rgb(0xa86400);
constexpr Colour kPlay = rgb(0x1f6feb);

constexpr std::array<MapIcon, 40> kIcons{{
    {"village", "towns hamlet house home", 4, kSettled,
     "12,3 22,12 19,12 19,21 5,21 5,12 2,12; - 10,14 14,14 14,22 10,22"},
    {"town", "towns houses market", 6, kSettled,
     "16,2 23,9 22,9 22,21 10,21 10,9 9,9; - 7,6 15,14 14.5,22 0,22; 7,8 14,15 12.5,15 12.5,21 2,21 2,15 0,15; - 6,16 "
     "9,16 9,22 6,22; - 16,9 19,9 19,12.5 16,12.5"},
    {"city", "towns spires metropolis", 7, kSettled,
     "1,21 1,12 4.5,8 8,12 8,21; 9,21 9,7 12,0 15,7 15,21; 16,21 16,10 19.5,6 23,10 23,21; - 11,8 13,8 13,12 11,12; - "
     "3.5,14 5.5,14 5.5,17 3.5,17; - 18.5,12 20.5,12 20.5,15 18.5,15"},
    {"capital", "towns crown king queen throne palace", 8, kSettled,
     "2,6 7.5,12 12,3 16.5,12 22,6 20,17 4,17; 4,18.5 20,18.5 20,21 4,21"},
    {"castle", "towns fort keep stronghold", 6, kSettled,
     "2,4 5,4 5,6 6,6 6,4 9,4 9,10 15,10 15,4 18,4 18,6 19,6 19,4 22,4 22,21 2,21; - 9.5,22 9.5,17 ~9.5,13.5 "
     "~14.5,13.5 14.5,17 14.5,22"},
    {"tower", "towns watch wizard outpost", 4, kSettled,
     "6,2 9,2 9,4.5 10.5,4.5 10.5,2 13.5,2 13.5,4.5 15,4.5 15,2 18,2 18,8 16,9.5 17.5,22 6.5,22 8,9.5 6,8; - 11,11 "
     "13,11 13,15 11,15"},
    {"temple", "towns shrine church abbey", 4, kSettled,
     "12,2 22,8 2,8; 4,9.5 7,9.5 7,18 4,18; 10.5,9.5 13.5,9.5 13.5,18 10.5,18; 17,9.5 20,9.5 20,18 17,18; 2,19 22,19 "
     "22,22 2,22"},
    {"port", "towns harbour harbor anchor ferry dock", 5, kSettled,
     "o 12,4.5 3.2; - o 12,4.5 1.2; l 2.4 12,8 12,21; l 2.2 8,10.5 16,10.5; l 2.4 3.5,14 ~4.5,21 12,21 ~19.5,21 "
     "20.5,14"},
    {"inn", "towns tavern mug ale", 3, kSettled,
     "4,8 16,8 16,21 4,21; l 2.2 16,10.5 ~21,10 ~21,17.5 16,17; o 6,5 2.6; o 10,4 3; o 14,5 2.6; - l 1 3,8 16,8"},
    {"mill", "towns windmill", 3, kSettled,
     "9,22 10.5,11 13.5,11 15,22; l 3 5,2.5 19,15.5; l 3 19,2.5 5,15.5; - o 12,9 1.3"},
    {"camp", "towns tent nomads bandits", 3, kSettled,
     "12,4 23,21 1,21; - 12,11.5 16,22 8,22; l 1.4 10,1.5 12,5 14,1.5"},
    {"bridge", "ford crossing", 3, kSettled, "1,9 ~12,3 23,9 23,19 1,19; - 6,20 6,17 ~6,10.5 ~18,10.5 18,17 18,20"},
    {"ruins", "ancient broken columns", 4, kAncient,
     "2,3 14,3 12,6 2,6; 3.5,7 7.5,7 7.5,18 3.5,18; 10,11 14,8.5 14,18 10,18; 16.5,13 20.5,15 20.5,18 16.5,18; 1,19 "
     "23,19 23,22 1,22"},
    {"tomb", "ruins grave crypt barrow", 3, kAncient,
     "6,19 6,9 ~6,2 ~18,2 18,9 18,19; 3,20 21,20 21,22 3,22; - l 1.8 12,6.5 12,15; - l 1.8 9,9.5 15,9.5"},
    {"stones", "ruins henge circle dolmen menhir", 3, kAncient,
     "2,5 21,3.5 22,8 2,9; 4.5,10 9,10 9.5,21 3.5,21; 15,9.5 19.5,9.5 20.5,21 14.5,21"},
    {"dungeon", "ruins underground gate portcullis", 4, kAncient,
     "3,22 3,11 ~3,2 ~21,2 21,11 21,22; - 6.5,23 6.5,11.5 ~6.5,5.5 ~17.5,5.5 17.5,11.5 17.5,23; l 1.4 10,6 10,20; l "
     "1.4 14,6 14,20; l 1.4 6,11.5 18,11.5; l 1.4 6,16 18,16"},
    {"pyramid", "ruins ziggurat monument", 4, kAncient, "12,3 15,21 0.5,19; 13.6,3.6 23.5,18 16.6,20.8"},
    {"wreck", "ruins ship boat", 3, kAncient,
     "2,16 22,16 18,21.5 6,21.5; 11,2 11,14.5 3.5,14.5; 13,4 ~19,8 20,14.5 13,14.5"},
    {"cave", "caves grotto cavern tunnel", 4, kWild,
     "1,21 3,11 8,4.5 14,3 20,8 23,21; - 7.5,22 8,15.5 ~9,10 ~15,10 16,15.5 16.5,22"},
    {"mountain", "peak pass", 3, kWild, "0.5,20 9,4 14,13 17,9 23.5,20; - 9,7 11,11 9,10 7,11.5"},
    {"volcano", "fire crater", 4, kWild,
     "1,21 8,10 10,11.5 12,10 14,11.5 16,10 23,21; l 1.8 12,7 12,2; l 1.8 8.5,7 6,3.5; l 1.8 15.5,7 18,3.5"},
    {"grove", "tree forest wood", 3, kWild,
     "12,1 18,9 15.5,9 21,17.5 13.5,17.5 13.5,22 10.5,22 10.5,17.5 3,17.5 8.5,9 6,9"},
    {"spring", "water well oasis resources", 3, kWild, "12,1.5 ~19,11 19,15 ~19,22 ~5,22 5,15 ~5,11"},
    {"lair", "lairs den beast paw monster", 4, kDanger,
     "o 4,11 2.6; o 9,5.5 2.8; o 15,5.5 2.8; o 20,11 2.6; 5.5,18 ~8,10.5 ~16,10.5 18.5,18 ~19,22.5 12,20.5 ~5,22.5"},
    {"skull", "lairs danger undead death", 4, kDanger,
     "o 12,10.5 9; 7,16 17,16 17,22 7,22; - o 8.2,11 2.5; - o 15.8,11 2.5; - 12,13.5 13.5,16.5 10.5,16.5; - l 1 "
     "10.3,19.5 10.3,23; - l 1 13.7,19.5 13.7,23"},
    {"dragon", "lairs wyrm wings bat", 5, kDanger,
     "12,21 ~10,15 7,16.5 ~5.5,12.5 0.5,13 ~2,6 8,4 ~8,9 10,9.5 10,5.5 12,7.5 14,5.5 14,9.5 ~16,9 16,4 ~22,6 23.5,13 "
     "~18.5,12.5 17,16.5 ~14,15"},
    {"battle", "swords fight encounter", 3, kDanger,
     "l 2.4 3,3 20.5,20.5; l 2.4 21,3 3.5,20.5; l 2 13.5,19.5 19.5,13.5; l 2 4.5,13.5 10.5,19.5"},
    {"portal", "magic gate rift spiral", 4, kDanger,
     "l 2.2 12,12 ~15,10 ~16,16 ~7,17 ~6,6 ~19,3 ~22,15 ~15,22.5 7,20.5"},
    {"eye", "watcher oracle lookout", 3, kDanger, "0.5,12 ~12,-1 23.5,12 ~12,25; - o 12,12 4.8; o 12,12 2.4"},
    {"mine", "mines quarry pickaxe resources", 4, kWealth, "l 2.8 3.5,20.5 16,8; 5,3 ~22,1 21,19 ~17,7"},
    {"ore", "resources mines gem crystal iron", 3, kWealth,
     "7,4 17,4 22.5,10 12,22 1.5,10; - l 1 1,10 23,10; - l 1 12,4 8.5,10 12,20 15.5,10 12,4"},
    {"gold", "resources mines coins money ingots", 3, kWealth,
     "8.5,5 15.5,5 17.5,11.5 6.5,11.5; 2.5,13 9.5,13 11.4,19.5 0.5,19.5; 14.5,13 21.5,13 23.5,19.5 12.6,19.5"},
    {"timber", "resources logs lumber wood", 3, kWealth,
     "o 12,7 5; o 6.3,16.5 5; o 17.7,16.5 5; - o 12,7 1.7; - o 6.3,16.5 1.7; - o 17.7,16.5 1.7"},
    {"grain", "resources farm wheat food", 3, kWealth,
     "l 1.6 12,8 12,23; 12,0.5 ~16,5 12,9 ~8,5; 12,14 ~5,14 5,7 ~11,7; 12,14 ~19,14 19,7 ~13,7; 12,20.5 ~5,20.5 5,13.5 "
     "~11,14; 12,20.5 ~19,20.5 19,13.5 ~13,14"},
    {"fish", "resources fishery food", 3, kWealth, "6,12 ~15,0.5 23,12 ~15,23.5; 9,12 1,6 2.5,12 1,18; - o 18,11 1.2"},
    {"treasure", "resources chest loot hoard", 3, kWealth,
     "2,11 ~2,4 8,4 16,4 ~22,4 22,11; 2,12.5 22,12.5 22,20 2,20; - 9.5,9 14.5,9 14.5,16 9.5,16; 11,10.5 13,10.5 "
     "13,14.5 11,14.5"},
    {"start", "starts player spawn base flag", 8, kPlay,
     "l 2.2 5,2.5 5,22; 5,3 ~9,1 13,3.5 ~17,6 21,4 21,14 ~17,16 13,13.5 ~9,11 5,13"},
    {"star", "objective goal victory", 5, kPlay, "12,1 15,8.5 23,9 17,14.2 19,22 12,17.7 5,22 7,14.2 1,9 9,8.5"},
    {"shield", "starts army unit guard", 3, kPlay, "12,1.5 ~16,4.5 21,4.5 ~21.5,18 12,22.5 ~2.5,18 3,4.5 ~8,4.5"},
    {"question", "quest rumour rumor mystery unknown", 3, kPlay,
     "l 3 7,7.5 ~7.5,2.5 ~17,2.5 ~17,10 ~12,11.5 12,15; o 12,20.5 2"},
}};

/// Removes the next number from `text`, with whatever comes before it, and returns that number.
double takeNumber(std::string_view& text) {
  text.remove_prefix(text.find_first_of("-0123456789"));
  return takeLeading<double>(text).value();
}

IconShape parseShape(std::string_view text) {
  const auto skip = [&](std::string_view word) {
    text.remove_prefix(text.starts_with(' ') ? 1 : 0);
    const bool found = text.starts_with(word);
    text.remove_prefix(found ? word.size() : 0);
    return found;
  };
  IconShape shape{.erases = skip("-")};
  if (skip("o")) {
    // A circle is approximated by eight quadratic curves, whose control points are the corners of an octagon around it.
    constexpr double kEighth = std::numbers::pi / 4;
    const glm::dvec2 centre{takeNumber(text), takeNumber(text)};
    const double reach = takeNumber(text) / std::cos(kEighth / 2);
    for (int k = 0; k < 8; ++k)
      shape.points.push_back({centre + (reach * glm::dvec2(std::cos(k * kEighth), std::sin(k * kEighth))), true});
  }
  if (skip("l")) shape.width = takeNumber(text);
  while (!text.empty()) {
    const bool control = skip("~");
    shape.points.push_back({{takeNumber(text), takeNumber(text)}, control});
  }
  return shape;
}

}  // namespace

std::span<const MapIcon> mapIcons() { return kIcons; }

const MapIcon* iconNamed(std::string_view id) {
  constexpr std::size_t kLongerThanAny = 15;
  return id.empty() ? nullptr : findIn(kIcons, lowerCase(id.substr(0, kLongerThanAny)), &MapIcon::id);
}

std::vector<const MapIcon*> searchIcons(std::string_view query) {
  const std::string wanted = lowerCase(query);
  std::vector<const MapIcon*> found;
  for (const MapIcon& icon : kIcons) {
    if (icon.id.contains(wanted) || icon.words.contains(wanted)) found.push_back(&icon);
  }
  std::ranges::stable_sort(
      found, {}, [&](const MapIcon* icon) { return std::pair(icon->id != wanted, !icon->id.starts_with(wanted)); });
  return found;
}

std::vector<IconShape> parseShapes(std::string_view shapes) {
  std::vector<IconShape> parsed;
  for (const auto shape : std::views::split(shapes, ';')) parsed.push_back(parseShape({shape.begin(), shape.end()}));
  return parsed;
}

}  // namespace hexmap
