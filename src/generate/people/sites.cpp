#include "generate/people/names.h"
#include "generate/people/nearby.h"
#include "generate/people/people.h"
#include "generate/seeded_random.h"

namespace hexmap {
namespace {

struct AdventureSiteKind {
  std::string_view icon;
  /// The kinds of ground that suit this kind of adventure site, separated by spaces. "water" means shallow sea, and an
  /// empty string means any dry land.
  std::string_view grounds;
  std::array<std::string_view, 2> names;
  std::array<std::string_view, 3> notes;
};

constexpr std::array<AdventureSiteKind, 12> kSiteKinds{{
    {"ruins",
     "",
     {"Ruins of {}", "Old {}"},
     {"Streets and cellars, with no roof left.", "A burnt hall, whose well is still sweet.",
      "Half a town; the rest slid away in one night."}},
    {"tomb",
     "grass meadow hills desert tundra earth",
     {"Tomb of {}", "{} Barrow"},
     {"Sealed from the inside.", "A queen lies here with her twelve horses.",
      "It has been robbed twice, and is full again."}},
    {"stones",
     "grass meadow hills tundra snow",
     {"{} Stones", "Ring of {}"},
     {"Nobody counts them the same twice.", "They are warm, and snow never lies here.",
      "One has fallen, and there are steps under it."}},
    {"tower",
     "",
     {"Tower of {}", "{} Watch"},
     {"It has no door, and a light every night.", "Three soldiers still wait for their relief.",
      "A stargazer lives here, and trades in news."}},
    {"temple",
     "",
     {"Shrine of {}", "{} Abbey"},
     {"Its keepers heal anyone who will give up their name.", "The bell rings by itself before a storm.",
      "Pilgrims go in, and fewer come out."}},
    {"cave",
     "rock hills earth basalt snow",
     {"{} Caves", "{} Hollow"},
     {"A warm wind blows out of it at dusk.", "The walls are painted with beasts that nobody knows.",
      "It leads right through to the other side."}},
    {"mine",
     "rock hills earth basalt",
     {"{} Mine", "{} Delving"},
     {"The lowest gallery was walled up in a hurry.", "Silver, and a quarrel over whose it is.",
      "Flooded, but somebody works the pumps."}},
    {"lair",
     "forest jungle taiga marsh rock snow",
     {"Den of {}", "{} Lair"},
     {"Bones lie around it, sorted by size.", "Something large sleeps here, and is about to wake.",
      "A mother with young, and a snare on her leg."}},
    {"grove",
     "forest jungle taiga",
     {"{} Grove", "Glade of {}"},
     {"No iron may be carried in.", "The oldest tree answers one question a year.", "A night here is a week outside."}},
    {"spring",
     "desert meadow earth sand hills",
     {"Well of {}", "{} Springs"},
     {"The only water for days, and it has an owner.", "Whoever drinks dreams of the same door.",
      "Hot, and good for wounds."}},
    {"camp",
     "",
     {"{} Camp", "Hideout of {}"},
     {"Twenty outlaws, who would rather be farmers.", "Traders, who are too well armed.",
      "The fires still burn, and nobody is there."}},
    {"wreck",
     "water",
     {"Wreck of the {}", "{} Shoal"},
     {"It lies dry at the lowest tides.", "Its cargo was listed as salt.", "Lanterns are seen on it in fog."}},
}};

constexpr std::array<std::string_view, 8> kHooks{"Somebody in {} pays well for proof of it.",
                                                 "A child from {} was last seen on the way here.",
                                                 "In {} they deny that it exists.",
                                                 "A map to it is for sale in {}, and is wrong in one thing.",
                                                 "The elders of {} send a gift here each spring.",
                                                 "A rival party left {} for it two days ago.",
                                                 "What was stolen from {} is hidden here.",
                                                 "One who fled from here lives in {}, and will not speak of it."};

/// Returns the name of the town nearest to a cell. A town is a named marker on a cell with buildings.
std::string townNear(const WorldDraft& draft, const CellSpatialIndex& towns, int index) {
  std::pair best(HUGE_VALF, -1);
  towns.forEachNear(index, [&](int number, float away) { best = std::min(best, {away, number}); });
  return best.second < 0 ? "the last village" : (*draft.map.markers)[best.second].name;
}

}  // namespace

void keySites(WorldDraft& draft) {
  const GeneratorCellGrid& board = draft.board;
  SeededRandom rng(draft.seedOf(GeneratorStage::kSites));
  const double land = std::max(1.0, draft.dryCount());
  const int wanted = draft.recipe.sites > 0 ? draft.recipe.sites : std::clamp(static_cast<int>(land / 40), 1, 200);
  const float spacing =
      std::clamp(0.45F * std::sqrt(static_cast<float>(land) / static_cast<float>(wanted)), 1.5F, 40.0F);
  CellSpatialIndex taken(board, std::max(spacing, 8.0F));
  CellSpatialIndex towns(board, 60);
  for (int number = 0; const Marker& marker : *draft.map.markers) {
    if (draft.window.contains(marker.cell)) {
      const int index = draft.indexOf(marker.cell);
      taken.add(index, 0);
      if (draft.cells[index].buildings > 0 && !marker.name.empty()) towns.add(index, number);
    }
    ++number;
  }
  const std::vector<int> cells = board.someCells(12 * wanted / land, rng.bits(), [&](int index) {
    const HexCell& cell = draft.cells[index];
    return (cell.water == 0 || (cell.water == 1 && draft.sea(index) && hashOf(index, 0, 0) % 5 == 0)) &&
           cell.roads == 0 && !isBuiltOn(cell);
  });
  const std::uint32_t order = rng.bits();
  SortKeysWithIndices shuffled;
  shuffled.reserve(cells.size());
  for (const int index : cells) shuffled.emplace_back(hashOf(index, 1, order), index);
  std::ranges::sort(shuffled);

  const std::vector<std::string_view> grounds = draft.kinds();
  PlaceNameGenerator names(draft, GeneratorStage::kSites);
  std::array<std::size_t, kSiteKinds.size()> counts{};
  const std::size_t shift = rng.below(kHooks.size() * 3);
  Markers sites;
  for (const auto& [luck, index] : shuffled) {
    if (std::ssize(sites) == wanted) break;
    bool free = true;
    taken.forEachNear(index, [&](int, float away) { free = free && away >= spacing; });
    if (!free) continue;
    taken.add(index, 0);
    // Each adventure site gets the kind, such as ruins or cave, that has been used least so far among those that suit
    // its terrain.
    const std::string_view ground = draft.dry(index) ? grounds[draft.cells[index].terrain] : "water";
    std::pair best(HUGE_VALF, std::size_t{0});
    for (std::size_t i = 0; i < kSiteKinds.size(); ++i) {
      const bool suits = kSiteKinds[i].grounds.empty() ? ground != "water" : kSiteKinds[i].grounds.contains(ground);
      if (suits) best = std::min(best, {static_cast<float>(counts[i]) + rng.between(0, 1.5F), i});
    }
    const AdventureSiteKind& kind = kSiteKinds[best.second];
    const std::size_t turn = shift + counts[best.second]++;
    const std::string hook =
        fmt::format(fmt::runtime(kHooks[(shift + sites.size()) % kHooks.size()]), townNear(draft, towns, index));
    sites.push_back({draft.onMap(index),
                     names.next(kind.names[turn % kind.names.size()]),
                     {},
                     {.icon = std::string(kind.icon),
                      .note = fmt::format("{}\n{}", kind.notes[turn % kind.notes.size()], hook),
                      .secret = rng.below(3) == 0}});
  }
  if (std::ssize(sites) < wanted)
    draft.shortfalls.push_back(fmt::format("There is room for {} sites, not {}", sites.size(), wanted));
  draft.addMarkers(sites);
}

}  // namespace hexmap
